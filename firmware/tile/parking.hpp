// What the parking tile does beyond being a tile: it calls the roll, serves the hosts, conducts
// the rules and dispatches the robots.
#pragma once

#include "firmware/tile/match_desk.hpp"
#include "firmware/tile/mesh_keeper.hpp"
#include "firmware/tile/roll_call.hpp"

namespace rally {

class Parking {
 public:
  explicit Parking(Node& node);

  void deliver(const Packet& packet, Instant now);
  Deadline run(Instant now);

  [[nodiscard]] bool between_matches() const { return desk_.between_matches(); }
  LaserCue& laser_cue() { return laser_cue_; }
  [[nodiscard]] const MatchDesk& desk() const { return desk_; }
  [[nodiscard]] const Fleet& fleet() const { return fleet_; }
  [[nodiscard]] int hosts() const { return audience_.size(); }

 private:
  // What the tiles are told again in a new epoch, each once they have answered the one before.
  enum class Recovery : std::uint8_t { trips, course, switches, robots, requests, done };

  bool recover(Instant now);
  void deliver_from_host(const Packet& packet, Instant now);
  void continue_briefing(Audience::Host& host);

  Node& node_;
  RollCall roll_call_;
  Audience audience_;
  Fleet fleet_;
  FlagDesk flags_{node_, audience_, roll_call_};
  LaserCue laser_cue_{node_, roll_call_};
  MatchDesk desk_;
  MeshKeeper keeper_{node_, audience_, roll_call_};
  Recovery recovery_ = Recovery::done;
};

}  // namespace rally
