// Gets parameter values to the robots. A robot's unconfirmed values go as one set, a few times a
// second at most, and again and again until the robot has taken or refused the latest set.
#pragma once

#include <array>
#include <map>
#include <optional>

#include "firmware/protocol/traffic_messages.hpp"
#include "serial_bridge/outbox.hpp"

namespace rally {

struct RefusedValue {
  Parameter parameter{};
  int value = 0;
};

class ParameterWriter {
 public:
  void set(Seat seat, Parameter parameter, int value);
  void set(Seat seat, const Parameters& parameters);

  // Has the robot report, store its parameters or reset its trims, once its values have landed.
  void request(Seat seat, Errand::Kind kind);

  void heard(const Packet& packet);

  // Returns when to be called again if nothing arrives.
  BoardTime poll(BoardTime now, Outbox& outbox);

  // Nothing is on its way.
  [[nodiscard]] bool idle() const;

  // `confirmed`, with the values that are still on their way.
  [[nodiscard]] Parameters wanted(Seat seat, Parameters confirmed) const;

  // Why the robot refused the latest set, if it did.
  [[nodiscard]] std::optional<RefusedValue> refused(Seat seat) const {
    return robots_[seat].refused;
  }

 private:
  struct Pending {
    std::map<Parameter, std::int16_t> values;
    SmallSet<Errand::Kind> requests;
    std::optional<std::uint8_t> ticket;  // none while `values` has changes that were never sent
    BoardTime send_at{};
    std::optional<RefusedValue> refused;

    [[nodiscard]] bool any() const { return !values.empty() || requests.any(); }
  };

  int send(Seat seat, Outbox& outbox);

  std::array<Pending, max_robots> robots_{};
  std::uint8_t last_ticket_ = 0;
  Seat last_served_ = 0;
  BoardTime quiet_until_{};
};

}  // namespace rally
