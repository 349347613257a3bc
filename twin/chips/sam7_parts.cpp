#include "twin/chips/sam7_parts.hpp"

#include <utility>

#include "firmware/rules/random.hpp"

namespace rally {
namespace {

constexpr std::uint32_t offset_mask = 0x3fff;
constexpr Picos counter_span = 0x10000;

constexpr std::uint32_t bits_of(std::uint32_t value, int highest, int lowest) {
  return value >> lowest & ((2U << (highest - lowest)) - 1);
}

}  // namespace

Sam7Clocks::Sam7Clocks(std::uint64_t seed)
    : crystal_ps_(83'333 + static_cast<Picos>(scramble(seed) % 17) - 8) {}

std::uint32_t Sam7Clocks::status(Picos now_ps) const {
  return (now_ps >= crystal_ready_ps_ ? 1 : 0) | (now_ps >= pll_ready_ps_ ? 4 : 0) |
         (now_ps >= master_ready_ps_ ? 8 : 0);
}

Picos Sam7Clocks::master_ps() const {
  const std::array<Picos, 4> sources{slow_clock_ps, crystal_ps_, 0, pll_ps_};
  return sources[master_ & 3] << bits_of(master_, 4, 2);
}

void Sam7Clocks::write(std::uint32_t offset, std::uint32_t value, Picos now_ps) {
  if (offset == 0x20) {
    demand((value & 3) == 1, "stops or bypasses the oscillator, which is not modelled");
    crystal_ready_ps_ = now_ps + 8 * slow_clock_ps * bits_of(value, 15, 8);
  } else if (offset == 0x2c) {
    demand(now_ps >= crystal_ready_ps_, "starts the PLL before the oscillator runs");
    demand((master_ & 3) != 3, "changes the PLL while it runs from it");
    pll_ps_ = crystal_ps_ * bits_of(value, 7, 0) / (bits_of(value, 26, 16) + 1);
    demand(bits_of(value, 15, 14) == 0 && pll_ps_ >= 6250 && pll_ps_ <= 12'500,
           "runs the PLL outside range 0, of 80 to 160 MHz");
    pll_ready_ps_ = now_ps + slow_clock_ps * bits_of(value, 13, 8);
  } else {
    const std::array<Picos, 4> ready_ps{0, crystal_ready_ps_, never_ps, pll_ready_ps_};
    const std::uint32_t changed = master_ ^ value;
    demand(now_ps >= ready_ps[value & 3], "selects a clock that is not ready");
    demand(now_ps >= master_ready_ps_ && ((changed & 3) == 0 || (changed & 0x1c) == 0),
           "changes the master clock's source and prescaler without waiting in between");
    master_ready_ps_ = now_ps + 2 * master_ps();
    master_ = value;
    demand(master_ps() >= 1'000'000 / 55, "runs at over 55 MHz");
  }
}

Picos Sam7Timer::update(Picos now_ps) {
  while (compare_ps_ <= now_ps) {
    compared_ = true;
    compare_ps_ += counter_span * tick_ps_;
  }
  return compare_ps_;
}

std::uint32_t Sam7Timer::read(std::uint32_t address, Picos now_ps) {
  switch (address & offset_mask) {
    case 0x10:
      return tick_ps_ == 0 ? 0 : (now_ps - started_ps_) / tick_ps_ % counter_span;
    case 0x20:
      return std::exchange(compared_, false) ? 1U << 4 : 0;
    default:
      unmodelled("reads", address);
  }
}

void Sam7Timer::write(std::uint32_t address, std::uint32_t value, Picos now_ps, Picos master_ps) {
  constexpr std::array<Picos, 5> dividers{2, 8, 32, 128, 1024};
  switch (address & offset_mask) {
    case 0x00:
      demand(value == 5, "stops the timer or starts it in two steps, which is not modelled");
      tick_ps_ = master_ps * dividers[mode_ & 7];
      started_ps_ = now_ps;
      break;
    case 0x04:
      demand((value & ~7U) == 1U << 15 && (value & 7) < dividers.size() && tick_ps_ == 0,
             "uses a mode of the timer that is not modelled");
      mode_ = value;
      break;
    case 0x1c:
      demand((mode_ & 1U << 15) != 0, "writes the timer's RC before its mode");
      compare_ = value % counter_span;
      break;
    case 0x24:
      demand(value == 1U << 4, "uses an interrupt of the timer that is not modelled");
      interrupts_ = true;
      break;
    default:
      unmodelled("writes", address);
  }
  if (tick_ps_ != 0) {
    const Picos ticks = (now_ps - started_ps_) / tick_ps_;
    const Picos ahead = ((compare_ - ticks - 1) & (counter_span - 1)) + 1;
    compare_ps_ = started_ps_ + (ticks + ahead) * tick_ps_;
  }
}

void Sam7Converter::finish(Picos now_ps) {
  for (Channel& channel : channels_) {
    if (channel.done_ps <= now_ps) {
      channel = {.value = channel.next_value, .done = true};
    }
  }
}

std::uint32_t Sam7Converter::read(std::uint32_t address, Picos now_ps) {
  const std::uint32_t offset = address & offset_mask;
  finish(now_ps);
  if (offset == 0x1c) {
    std::uint32_t done = 0;
    for (std::size_t number = 0; number < channels_.size(); ++number) {
      done |= channels_[number].done ? 1U << number : 0;
    }
    return done;
  }
  if (offset < 0x30 || offset >= 0x50) {
    unmodelled("reads", address);
  }
  Channel& channel = channels_[(offset - 0x30) / 4];
  channel.done = false;
  return channel.value;
}

void Sam7Converter::write(std::uint32_t address, std::uint32_t value, Picos now_ps,
                          Picos master_ps) {
  switch (address & offset_mask) {
    case 0x00:
      demand(value == 2, "resets the ADC, which is not modelled");
      return start(now_ps, master_ps);
    case 0x04:
      demand((value & 0x3f) == 0, "uses a mode of the ADC that is not modelled");
      mode_ = value;
      break;
    case 0x10:
      enabled_ |= value;
      break;
    case 0x14:
      enabled_ &= ~value;
      break;
    default:
      unmodelled("writes", address);
  }
}

void Sam7Converter::start(Picos now_ps, Picos master_ps) {
  const Picos clock_ps = 2 * master_ps * (bits_of(mode_, 13, 8) + 1);
  const Picos start_up_ps = 8 * clock_ps * (bits_of(mode_, 20, 16) + 1);
  const Picos sampling_ps = clock_ps * bits_of(mode_, 27, 24);
  demand(clock_ps >= 200'000, "clocks the ADC at over 5 MHz");
  demand(start_up_ps >= 19'990'000,
         "gives the ADC under 20 us to start");  // less a crystal's error
  demand(sampling_ps >= 600'000, "gives the ADC under 600 ns to sample");
  finish(now_ps);
  Picos at_ps = now_ps + (std::exchange(awake_, true) ? 0 : start_up_ps);
  for (int number = 0; number < std::ssize(channels_); ++number) {
    demand(channels_[number].done_ps == never_ps, "starts the ADC while it converts");
    if ((enabled_ >> number & 1) != 0) {
      at_ps += sampling_ps + 10 * clock_ps;
      channels_[number].next_value = input_(number);
      channels_[number].done_ps = at_ps;
    }
  }
}

}  // namespace rally
