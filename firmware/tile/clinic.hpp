// A tile's part in the doctor's work: it lights and reads what it is told to, passes frames to and
// from robots, and takes new fields. All judging is the host's.
#pragma once

#include "firmware/mesh/node.hpp"
#include "firmware/protocol/checkup_messages.hpp"
#include "firmware/tile/tile_flash.hpp"

namespace rally {

class Clinic {
 public:
  Clinic(Node& node, FloorPanel& floor, TileFields& fields, TileFlash& flash)
      : node_(node), floor_(floor), fields_(fields), flash_(flash) {}

  // This tile has become the parking tile, until it restarts.
  void stand_in(Instant now);

  // Of a packet for this tile. False if it is none of the doctor's.
  bool deliver(const Packet& packet, bool in_match, Instant now);

  // During an examination no match begins, and nobody else calls the robots.
  [[nodiscard]] bool bars(const Packet& packet) const;

  // Only while `examining`.
  void hear(Point field, const OpticalBytes& frame);

  // True if the lights may have changed.
  bool run(Instant now);

  // To be called last.
  void add_lights(FloorPanel::Pattern& pattern) const;

  [[nodiscard]] bool examining() const { return restart_at_.has_value(); }
  [[nodiscard]] Deadline deadline() const {
    return earlier(restart_at_, earlier(sample_at_, blink_at_));
  }

 private:
  void follow(const Packet& packet, Examination::Step step, Instant now);
  void end(Instant now);
  bool obey(const Packet& packet, Instant now);
  void try_wires(int packets);
  void ask_robots(const AskRobots& request);
  bool store(const StoreTile& order);
  void answer(std::uint8_t id, bool refused = false);
  [[nodiscard]] std::uint16_t on_table(unsigned own_fields) const;

  Node& node_;
  FloorPanel& floor_;
  TileFields& fields_;
  TileFlash& flash_;
  Deadline restart_at_;
  Deadline sample_at_;
  Deadline blink_at_;
  FloorPanel::Pattern lit_{};
  Address asker_;
  std::uint16_t sensed_ = 0;
  std::uint8_t samples_left_ = 0;
  std::uint8_t check_id_ = 0;
  std::uint8_t blinks_left_ = 0;  // in halves
  bool stands_in_ = false;
  bool changed_ = false;
};

}  // namespace rally
