#include "twin/world/event_clock.hpp"

#include <algorithm>

namespace rally {

void EventClock::post(Device& device, std::int64_t at_us, const Signal& signal) {
  if (free_slots_.empty()) {
    free_slots_.push_back(static_cast<std::uint32_t>(events_.size()));
    events_.emplace_back();
  }
  const std::uint32_t slot = free_slots_.back();
  free_slots_.pop_back();
  events_[slot] = {&device, signal};
  queue_.push({at_us, order_++, slot});
}

// Deadlines mostly move later, with each acknowledged frame. The queue is left alone then, and the
// early alarm only sets the next.
void EventClock::wake(Device& device, std::int64_t at_us) {
  device.deadline_us_ = at_us;
  if (at_us < device.alarm_us_) {
    device.alarm_us_ = at_us;
    post(device, at_us, signal::Wake{});
  }
}

bool EventClock::run_next(std::int64_t until_us) {
  if (queue_.empty() || queue_.top().at_us > until_us) {
    now_us_ = std::max(now_us_, until_us);
    return false;
  }
  const Entry entry = queue_.top();
  queue_.pop();
  now_us_ = entry.at_us;
  const Event event = events_[entry.slot];
  free_slots_.push_back(entry.slot);
  Device& device = *event.device;
  if (std::holds_alternative<signal::Wake>(event.signal)) {
    if (device.alarm_us_ != now_us_) {
      return true;
    }
    device.alarm_us_ = never_us;
    if (device.deadline_us_ > now_us_) {
      wake(device, device.deadline_us_);
      return true;
    }
  }
  wake(device, device.react(event.signal, now_us_));
  return true;
}

}  // namespace rally
