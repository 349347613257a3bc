// The twin's time. Devices run only when a signal reaches them or their deadline comes, in a fixed
// order, so a seed fixes a run and an idle device costs nothing.
#pragma once

#include <cstdint>
#include <limits>
#include <queue>
#include <variant>
#include <vector>

#include "firmware/link/optical.hpp"
#include "firmware/link/serial_frame.hpp"
#include "firmware/link/wire.hpp"

namespace rally {

inline constexpr std::int64_t never_us = std::numeric_limits<std::int64_t>::max();

namespace signal {

struct Wake {};

struct OnWire {
  Direction side = Direction::north;  // the receiver's own
  WireFrame frame;
};

struct OnLight {
  int field = 0;  // the receiving tile's own number
  OpticalBytes frame;
};

struct OnSwitch {
  int field = 0;  // the tile's own number
  bool closed = false;
};

struct OnSerial {
  bool to_host = false;
  SerialFrame bytes;
};

struct MotionOver {};

}  // namespace signal

using Signal = std::variant<signal::Wake, signal::OnWire, signal::OnLight, signal::OnSwitch,
                            signal::OnSerial, signal::MotionOver>;

class Device {
 public:
  Device() = default;
  Device(const Device&) = delete;
  Device& operator=(const Device&) = delete;
  virtual ~Device() = default;

  // Returns when to be woken next, or `never_us`.
  virtual std::int64_t react(const Signal& signal, std::int64_t now_us) = 0;

 private:
  friend class EventClock;

  std::int64_t deadline_us_ = 0;
  std::int64_t alarm_us_ = never_us;  // the earliest wake-up in the queue
};

class EventClock {
 public:
  [[nodiscard]] std::int64_t now_us() const { return now_us_; }
  [[nodiscard]] bool idle() const { return queue_.empty(); }

  void post(Device& device, std::int64_t at_us, const Signal& signal);
  void wake(Device& device, std::int64_t at_us);

  // Runs the next event if it is due by `until_us`. Otherwise goes on to that time: false.
  bool run_next(std::int64_t until_us);

 private:
  struct Event {
    Device* device = nullptr;
    Signal signal;
  };

  struct Entry {
    std::int64_t at_us = 0;
    std::uint32_t order = 0;  // wraps, and is compared across the wrap
    std::uint32_t slot = 0;

    friend bool operator>(const Entry& a, const Entry& b) {
      return a.at_us != b.at_us ? a.at_us > b.at_us
                                : static_cast<std::int32_t>(a.order - b.order) > 0;
    }
  };

  std::int64_t now_us_ = 0;
  std::uint32_t order_ = 0;
  std::priority_queue<Entry, std::vector<Entry>, std::greater<>> queue_;
  std::vector<Event> events_;
  std::vector<std::uint32_t> free_slots_;
};

// A chip's own clock. Each starts somewhere else, so that every run meets the wrap.
class ChipClock {
 public:
  explicit ChipClock(std::uint64_t start) : start_(static_cast<std::uint32_t>(start)) {}

  // Runs `firmware`, and returns its deadline in the twin's time.
  std::int64_t run(auto& firmware, std::int64_t now_us) const {
    const Instant now{start_ + static_cast<std::uint32_t>(now_us)};
    const Deadline deadline = firmware.run(now);
    return deadline ? now_us + std::max(now.us_until(*deadline), 1) : never_us;
  }

 private:
  std::uint32_t start_;
};

}  // namespace rally
