// The parking tile's dealings with the robots: it sends the dispatcher's trips out over the mesh,
// notices one that is overdue, and writes parameters between trips.
#pragma once

#include <array>

#include "firmware/protocol/traffic_messages.hpp"
#include "firmware/tile/audience.hpp"
#include "firmware/traffic/dispatcher.hpp"

namespace rally {

class Fleet {
 public:
  struct Member {
    std::uint8_t sequence = 0;
    Deadline overdue_at;
    bool lost = false;
    Parameters confirmed;
    Parameters wanted;  // only the latest value of each is kept, as the optical link is slow
    std::optional<SetParameter> writing;
    bool wrote_last = false;
  };

  Fleet(Node& node, Audience& audience, const Outline& outline)
      : node_(node), audience_(audience), dispatcher_(outline) {}

  void handle(const RobotFound& found);
  void handle(const Arrived& arrived);
  void handle(const SetParameter& request);
  void handle(const ParameterValue& value);

  // As `Dispatcher::follow`.
  bool follow(const Robots& robots);

  // Gives every robot that stands its next trip or parameter.
  void dispatch(Instant now);

  // Reports overdue robots.
  Deadline watch(Instant now);

  [[nodiscard]] const Dispatcher& dispatcher() const { return dispatcher_; }
  [[nodiscard]] const Member& member(Seat seat) const { return members_[seat]; }

 private:
  bool start_trip(Seat seat, Instant now);
  bool start_write(Seat seat);

  Node& node_;
  Audience& audience_;
  Dispatcher dispatcher_;
  std::array<Member, max_robots> members_{};
  bool changed_ = false;  // since the last dispatch
};

}  // namespace rally
