// The PC's side of an update of all tiles. Over and over it asks each tile how far it is, and does
// what the furthest behind needs. So it keeps nothing that a second run would miss, and may be
// dropped at any moment.
#pragma once

#include <optional>

#include "firmware/protocol/match_messages.hpp"
#include "serial_bridge/questioner.hpp"
#include "serial_bridge/update/page_sender.hpp"

namespace rally {

struct FlashedTile {
  TilePoint at;
  bool parking = false;
  std::optional<FirmwareVersion> before;  // none until it has answered
  UpdateStatus status;                    // its latest

  [[nodiscard]] bool updated() const { return before != status.running; }
};

class Flasher {
 public:
  enum class Step : std::uint8_t { finding, preparing, sending, restarting, done };

  // Without an image it only asks for the versions.
  Flasher(std::optional<TileImage> image, BoardTime patience);
  Flasher(const Flasher&) = delete;
  Flasher& operator=(const Flasher&) = delete;

  // Lets `link` run until something arrives or is due, and no further than `until`. Throws
  // std::runtime_error if the update is refused or fails.
  void run(Link& link, BoardTime until = BoardTime::max());

  // The same in two halves, without a link. `poll` returns when to be called again.
  void heard(const Packet& packet, BoardTime now);
  BoardTime poll(BoardTime now, Outbox& outbox);

  [[nodiscard]] Step step() const { return step_; }
  [[nodiscard]] BoardTime now() const { return now_; }

  // Of the pages that must be sent.
  [[nodiscard]] double share_sent() const;

  // The parking tile first, then row by row from the south.
  [[nodiscard]] const std::vector<FlashedTile>& tiles() const { return tiles_; }

 private:
  void hear_outline(const Packet& packet);
  void hear_answer(const Packet& packet);
  void add_tile(TilePoint at, bool parking);
  void check_patience() const;
  void ask(Packet question, std::uint8_t answer_type);
  void keep_asking(const Packet& question, std::uint8_t answer_type);
  [[nodiscard]] TilePoint tile_at(Address address) const;
  void ask_all();
  void act();
  void begin(const std::vector<TilePoint>& unprepared, const std::vector<TilePoint>& damaged);
  void order(bool install);
  void compare_pages(const std::vector<const FlashedTile*>& behind);

  std::optional<TileImage> image_;
  BoardTime patience_;
  Step step_ = Step::finding;
  BoardTime now_{};
  BoardTime heard_at_{};
  BoardTime rest_until_{};
  SerialDecoder decoder_;

  std::optional<StateBegins> extent_;
  std::uint8_t news_count_ = 0;
  bool cut_off_ = false;
  TilePoint own_tile_;
  std::vector<FlashedTile> tiles_;

  Questioner questioner_;
  std::vector<TilePoint> awaited_;  // for each question without an answer
  PageSender sender_;
  bool asked_all_ = false;  // since it last acted
  bool changed_ = false;    // some tile's status, by that
  int futile_rounds_ = 0;
  int beginnings_ = 0;
  int damaged_copies_ = 0;
  std::vector<bool> kept_;  // by page; empty until they are compared
};

}  // namespace rally
