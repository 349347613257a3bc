// Tells a host that asks what the tile's firmware is doing, and asks a robot the same for it.
#pragma once

#include <span>

#include "firmware/protocol/robot_vitals.hpp"
#include "firmware/tile/escort.hpp"
#include "firmware/tile/parking.hpp"

namespace rally {

class Informant {
 public:
  Informant(Node& node, FloorPanel& floor, std::span<const Escort, max_robots> escorts,
            const std::optional<Parking>& parking)
      : node_(node), floor_(floor), escorts_(escorts), parking_(parking) {}

  // Before and after the tile's work, when each queue is at its fullest.
  void note_jobs(int fill, int size) {
    jobs_.note(fill);
    jobs_.size = static_cast<std::uint8_t>(size);
  }
  void note_queues();

  // Each is false if it is none of its business.
  bool deliver(const Packet& packet, TileState state, const Robots& robots);
  bool hear(const OpticalBytes& frame);

 private:
  void tell_floor(Address host);

  Node& node_;
  FloorPanel& floor_;
  std::span<const Escort, max_robots> escorts_;
  const std::optional<Parking>& parking_;
  QueueLoad jobs_;
  QueueLoad packets_{.size = Node::capacity};
  QueueLoad legs_{.size = LegQueue::capacity};
  std::optional<Address> asker_;  // of a robot's vitals
};

}  // namespace rally
