// A tile's flag sockets: it debounces and reports their switches, and numbers them as it is told.
// A question or a course spreads down from the parking tile, and each tile answers once all below
// it have.
#pragma once

#include "firmware/mesh/node.hpp"
#include "firmware/protocol/flag_messages.hpp"
#include "firmware/tile/floor_panel.hpp"

namespace rally {

// A switch counts once it has been still for this long.
inline constexpr std::uint32_t switch_debounce_us = 30'000;

class FlagSockets {
 public:
  FlagSockets(Node& node, const FloorPanel& floor, TileFields& fields)
      : node_(node), floor_(floor), fields_(fields) {}

  // False if the packet is not about flags.
  bool deliver(const Packet& packet);

  // After a restart of the parking tile, which has forgotten the course, it is the stored one.
  void enter_epoch();

  // Returns when a switch will have settled.
  Deadline run(Instant now);

 private:
  void renumber(const Checkpoints& course);
  void pass_down(const Packet& packet);
  void report();

  Node& node_;
  const FloorPanel& floor_;
  TileFields& fields_;
  // A bit for each field, by the tile's own numbers.
  std::uint16_t sensed_ = 0;
  std::uint16_t closed_ = 0;
  std::uint16_t unreported_ = 0;
  bool asked_ = false;  // nothing is reported before
  std::uint8_t answers_due_ = 0;
  std::optional<Address> answer_to_;
  Deadline settled_at_;
  std::optional<std::array<std::uint8_t, fields_per_tile>> stored_numbers_;  // once replaced
};

}  // namespace rally
