// The parking tile's dealings with the robots: it sends the dispatcher's trips out over the mesh,
// notices one that is overdue, and fits errands in between trips.
#pragma once

#include <array>

#include "firmware/protocol/hold_messages.hpp"
#include "firmware/protocol/recovery_messages.hpp"
#include "firmware/tile/robot_clerk.hpp"
#include "firmware/traffic/dispatcher.hpp"

namespace rally {

class Fleet {
 public:
  struct Member {
    std::uint8_t sequence = 0;
    Deadline overdue_at;
    RobotClerk clerk;
    bool errand_last = false;
    std::optional<Point> misplaced_at;
    std::optional<CallOff> call_off;  // until it has come back
    bool call_off_sent = false;
  };

  Fleet(Node& node, Audience& audience, const Outline& outline)
      : node_(node), audience_(audience), dispatcher_(outline) {}

  // From the tiles.
  void handle(const RobotFound& found);
  void handle(const Arrived& arrived);
  void handle(const ErrandDone& done);
  void handle(const CallOff& call_off);

  // From a host.
  void handle(const SetParameter& part, Address host);
  void handle(const RobotRequest& request);
  void handle(const Hold& hold);

  // As the dispatcher's.
  bool follow(const Robots& robots);
  void send_home() { dispatcher_.send_home(); }

  // Publishes what there is to say of the robots, and gives each that stands its next job.
  void dispatch(Instant now);

  // In a new epoch: sends again whatever has had no answer.
  void resume(Instant now);
  [[nodiscard]] bool awaits_answers() const;

  // Reports overdue robots.
  Deadline watch(Instant now);

  [[nodiscard]] const Dispatcher& dispatcher() const { return dispatcher_; }
  [[nodiscard]] const Member& member(Seat seat) const { return members_[seat]; }
  [[nodiscard]] Seats found() const { return found_; }
  [[nodiscard]] Seats lost() const { return lost_; }
  [[nodiscard]] bool held() const { return held_; }

 private:
  // A set of values while its parts come in.
  struct Batch {
    Address host;
    SetParameter last;
    ParameterValues values{};
  };

  void end_trip(Seat seat);
  bool start_trip(Seat seat, Instant now);
  bool start_errand(Seat seat, bool idle);

  Node& node_;
  Audience& audience_;
  Dispatcher dispatcher_;
  std::array<Member, max_robots> members_{};
  std::optional<Batch> batch_;
  Seats found_;
  Seats lost_;
  bool held_ = false;
  bool changed_ = false;  // since the last dispatch
};

}  // namespace rally
