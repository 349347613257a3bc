// A tile's part in an update of the firmware: it passes the image on, stages and verifies it, and
// restarts into the loader. The running application is not touched before that.
#pragma once

#include "firmware/mesh/node.hpp"
#include "firmware/protocol/update_messages.hpp"
#include "firmware/tile/tile_flash.hpp"

namespace rally {

class Updater {
 public:
  Updater(Node& node, TileFlash& flash) : node_(node), flash_(flash) {}

  // False if the packet is of no concern to it.
  bool deliver(const Packet& packet, Instant now);

  // The same in the parking tile, for a packet to that.
  bool take_order(const Packet& packet, bool between_matches);

  Deadline run(Instant now);

 private:
  [[nodiscard]] FirmwareVersion running() const;
  void spread(Packet packet);
  void answer(const Packet& question, Packet answer);
  void obey(const UpdateOrder& order, Instant now);
  void keep(const NextPages& next);
  void take_line(const Packet& line);
  void count_page();
  [[nodiscard]] PageSums sums_from(std::uint8_t first) const;

  Node& node_;
  TileFlash& flash_;
  UpdateStage stage_ = UpdateStage::none;
  std::uint8_t pages_ = 0;
  std::uint8_t all_pages_ = 0;
  std::uint8_t lines_ = lines_per_page;  // in `page_`; all of them while it awaits none
  std::uint32_t build_ = 0;
  Deadline deaf_at_;
  FlashPage page_;
};

}  // namespace rally
