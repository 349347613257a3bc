// The parking tile's watch over the mesh. It begins a new epoch on an alarm, knocks when answers
// stay out, and tells the hosts how the mesh fares.
#pragma once

#include "firmware/tile/audience.hpp"
#include "firmware/tile/roll_call.hpp"

namespace rally {

class MeshKeeper {
 public:
  MeshKeeper(Node& node, Audience& audience, RollCall& roll_call)
      : node_(node), audience_(audience), roll_call_(roll_call) {}

  // True if it has begun a new epoch.
  bool renew(Instant now);

  // Hosts can be reached and have a board to be told of.
  [[nodiscard]] bool serving() const { return roll_call_.closed() && roll_call_.usable(); }
  [[nodiscard]] bool whole() const { return serving() && roll_call_.missing() == 0; }

  // Some tile has been heard.
  void heard() { knock_at_.reset(); }
  void heard_ready(Instant now);

  // A host that pings is there to hear of a fault, even while nothing waits for the tiles.
  void pinged() { pinged_ = true; }
  void look_again(const LookAgain& request);

  // Only while serving. `awaited`: something waits for the tiles. `unfound`: the unknown robots.
  void run(Instant now, bool awaited, Seats unfound);

  // Tells a host the next part of the status, if it has one to come.
  void continue_status(Audience::Host& host);

  [[nodiscard]] Deadline deadline() const {
    return earlier(retry_at_, earlier(knock_at_, census_at_));
  }

 private:
  void announce();

  Node& node_;
  Audience& audience_;
  RollCall& roll_call_;
  MeshStatus status_;
  std::optional<Upset> untold_;
  std::int16_t tiles_told_ = 0;
  bool announced_ = false;  // this epoch's roll call
  bool was_whole_ = false;
  bool pinged_ = false;
  bool wants_epoch_ = false;
  std::uint8_t censuses_left_ = 0;
  Deadline retry_at_;
  Deadline knock_at_;
  Deadline census_at_;
};

}  // namespace rally
