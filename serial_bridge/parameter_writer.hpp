// Gets parameter values to the robots. Only the latest value of each is sent, a few times a
// second at most, and again and again until the robot has confirmed it.
#pragma once

#include <map>
#include <utility>

#include "firmware/protocol/traffic_messages.hpp"
#include "serial_bridge/outbox.hpp"

namespace rally {

class ParameterWriter {
 public:
  // `value` is within the parameter's range.
  void set(Seat seat, Parameter parameter, int value);

  void heard(const Packet& packet);

  // Returns when to be called again if nothing arrives.
  BoardTime poll(BoardTime now, Outbox& outbox);

  // `confirmed`, with the values that are still on their way.
  [[nodiscard]] Parameters wanted(Seat seat, Parameters confirmed) const;

 private:
  struct Write {
    std::int16_t value = 0;
    BoardTime send_at{};
  };

  std::map<std::pair<Seat, Parameter>, Write> writes_;
  BoardTime quiet_until_{};
};

}  // namespace rally
