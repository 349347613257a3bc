// What the parking tile does beyond being a tile: it calls the roll, serves the hosts, conducts
// the rules and dispatches the robots.
#pragma once

#include "firmware/tile/match_desk.hpp"
#include "firmware/tile/roll_call.hpp"

namespace rally {

class Parking {
 public:
  explicit Parking(Node& node);

  void deliver(const Packet& packet, Instant now);
  Deadline run(Instant now);

  LaserCue& laser_cue() { return laser_cue_; }

 private:
  void deliver_from_host(const Packet& packet, Instant now);
  void continue_briefing(Audience::Host& host);

  Node& node_;
  RollCall roll_call_;
  Audience audience_;
  Fleet fleet_;
  FlagDesk flags_{node_, audience_, roll_call_};
  LaserCue laser_cue_{node_, roll_call_};
  MatchDesk desk_;
};

}  // namespace rally
