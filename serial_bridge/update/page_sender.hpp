// Sends a stretch of an image to the host's own tile, which spreads it. The pace is that tile's: a
// question follows each batch of packets, and two batches are all that a host interface holds.
#pragma once

#include <deque>

#include "firmware/protocol/update_messages.hpp"
#include "serial_bridge/outbox.hpp"
#include "serial_bridge/update/tile_image.hpp"

namespace rally {

class PageSender {
 public:
  // From page `first` on. `kept` says of each page whether the tiles have it in their running
  // image.
  void start(const TileImage& image, const std::vector<bool>& kept, int first, TilePoint own_tile);

  void heard(const Packet& packet, BoardTime now);

  // Returns when to be called again if nothing arrives.
  BoardTime poll(BoardTime now, Outbox& outbox);

  // The stretch is through, or given up since something was lost.
  [[nodiscard]] bool done() const { return waiting_.empty() && under_way_.empty(); }

  // The pages before this one have reached the own tile.
  [[nodiscard]] int reached() const { return reached_; }

 private:
  struct Piece {
    Packet packet;
    int pages = 0;  // that are whole with it
  };

  Address target_;
  std::uint32_t build_ = 0;
  std::deque<Piece> waiting_;
  std::deque<Piece> under_way_;  // the questions
  BoardTime moved_at_{};
  int reached_ = 0;
  std::uint8_t last_id_ = 0;
};

}  // namespace rally
