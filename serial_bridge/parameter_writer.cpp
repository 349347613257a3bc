#include "serial_bridge/parameter_writer.hpp"

#include <algorithm>

namespace rally {
namespace {

using namespace std::chrono_literals;

// Leaves the host interface's queue to the match.
constexpr BoardTime packet_interval = 20ms;
constexpr BoardTime repeat_interval = 3s;

}  // namespace

void ParameterWriter::set(Seat seat, Parameter parameter, int value) {
  writes_[{seat, parameter}] = {static_cast<std::int16_t>(value)};
}

void ParameterWriter::heard(const Packet& packet) {
  const auto confirmed = decode<ParameterValue>(packet);
  if (!confirmed) {
    return;
  }
  const auto write = writes_.find({confirmed->seat, confirmed->parameter});
  if (write != writes_.end() && write->second.value == confirmed->value) {
    writes_.erase(write);
  }
}

BoardTime ParameterWriter::poll(BoardTime now, Outbox& outbox) {
  const auto first = std::min_element(writes_.begin(), writes_.end(), [](auto& a, auto& b) {
    return a.second.send_at < b.second.send_at;
  });
  if (first == writes_.end()) {
    return BoardTime::max();
  }
  auto& [key, write] = *first;
  if (now < std::max(write.send_at, quiet_until_)) {
    return std::max(write.send_at, quiet_until_);
  }
  outbox.send(encode(parking_address, SetParameter{key.first, key.second, write.value}));
  write.send_at = now + repeat_interval;
  quiet_until_ = now + packet_interval;
  return quiet_until_;
}

Parameters ParameterWriter::wanted(Seat seat, Parameters confirmed) const {
  for (const auto& [key, write] : writes_) {
    if (key.first == seat) {
      confirmed.set(key.second, write.value);
    }
  }
  return confirmed;
}

}  // namespace rally
