#include "firmware/link/wire_bits.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <deque>
#include <vector>

#include "firmware/rules/random.hpp"

namespace rally {
namespace {

using Frames = std::vector<std::vector<std::uint8_t>>;

constexpr std::int64_t never_ns = INT64_MAX;

struct Imperfections {
  int skew_ppm = 0;
  int latency_ns = 0;      // at most, before the interrupt reads its pins
  int handling_ns = 2000;  // at most, from then until it sets them
  int false_pulses_per_thousand = 0;
};

// Devices that run their engines in an interrupt, as a chip does. Device 0 is the hub, and the
// north side of each other one is wired to one of its sides.
class Star {
 public:
  Star(int neighbours, std::uint64_t seed, Imperfections flaws)
      : random_(seed, Concern::test), flaws_(flaws), devices_(neighbours + 1) {
    for (Device& device : devices_) {
      device.rate = 1 + (random_.below(2 * flaws.skew_ppm + 1) - flaws.skew_ppm) * 1e-6;
      device.start_us = -static_cast<std::uint32_t>(random_.below(3000));  // so that it wraps
    }
  }

  std::vector<std::uint8_t> send(int device, int side, int size) {
    WireFrame frame;
    for (int byte = 0; byte < size; ++byte) {
      frame.append(static_cast<std::uint8_t>(random_.next()));
    }
    devices_[device].bits.send(all_directions[side], frame);
    interrupt(devices_[device], now_ns_);
    return {frame.view().begin(), frame.view().end()};
  }

  Frames take(int device, int side) {
    Frames frames;
    while (const auto frame = devices_[device].bits.take(all_directions[side])) {
      frames.emplace_back(frame->view().begin(), frame->view().end());
    }
    return frames;
  }

  // Until all is quiet, or for this long. Returns the microseconds that have passed.
  std::int64_t run(std::int64_t most_ns = 1'000'000'000) {
    const std::int64_t start_ns = now_ns_;
    while (true) {
      const auto next = std::ranges::min_element(devices_, {}, &Device::next_ns);
      if (next->next_ns > start_ns + most_ns) {
        now_ns_ = next->next_ns == never_ns ? now_ns_ : start_ns + most_ns;
        return (now_ns_ - start_ns) / 1000;
      }
      now_ns_ = next->next_ns;
      const auto number = static_cast<int>(next - devices_.begin());
      next->in_handler ? set_pins(number) : read_pins(number);
    }
  }

  void stop_noise() { flaws_.false_pulses_per_thousand = 0; }

 private:
  struct Device {
    WireBits bits;
    double rate = 1;
    std::uint32_t start_us = 0;
    std::int64_t next_ns = never_ns;
    std::array<std::int64_t, 4> deaf_until_ns{};
    bool in_handler = false;
    bool asked_again = false;
    unsigned latched = 0;
    unsigned data_low = 0;
    WirePins decided;
  };

  // The device and side at the other end.
  [[nodiscard]] std::optional<std::pair<int, int>> peer(int device, int side) const {
    if (device == 0) {
      return side + 1 < std::ssize(devices_) ? std::optional(std::pair(side + 1, 0)) : std::nullopt;
    }
    return side == 0 ? std::optional(std::pair(0, device - 1)) : std::nullopt;
  }

  [[nodiscard]] Instant clock(const Device& device) const {
    return {device.start_us + static_cast<std::uint32_t>(now_ns_ * device.rate / 1000)};
  }

  void interrupt(Device& device, std::int64_t at_ns) {
    device.asked_again = device.in_handler;
    if (!device.in_handler) {
      device.next_ns = std::min(device.next_ns, at_ns + random_.below(flaws_.latency_ns + 1));
    }
  }

  void read_pins(int number) {
    Device& device = devices_[number];
    WirePins seen{std::exchange(device.latched, 0), device.data_low};
    for (int side = 0; side < 4; ++side) {
      if (const auto other = peer(number, side)) {
        seen.data_low |= (devices_[other->first].data_low >> other->second & 1) << side;
      }
    }
    if (random_.below(1000) < flaws_.false_pulses_per_thousand) {
      seen.clock_pulses |= 1;
    }
    device.decided = device.bits.step(seen, clock(device));
    device.in_handler = true;
    device.next_ns = now_ns_ + 1000 + random_.below(flaws_.handling_ns - 999);
  }

  void set_pins(int number) {
    constexpr int pulse_ns = 600;
    Device& device = devices_[number];
    device.data_low = device.decided.data_low;
    device.latched &= ~device.decided.clock_pulses;
    for (int side = 0; side < 4; ++side) {
      const auto other = peer(number, side);
      if ((device.decided.clock_pulses >> side & 1) != 0 && other) {
        device.deaf_until_ns[side] = now_ns_ + pulse_ns;
        if (Device& hearer = devices_[other->first];
            now_ns_ > hearer.deaf_until_ns[other->second]) {
          hearer.latched |= 1U << other->second;
          interrupt(hearer, now_ns_);
        }
      }
    }
    device.in_handler = false;
    device.next_ns = never_ns;
    const Deadline deadline = device.bits.deadline(clock(device));
    if (device.asked_again) {
      interrupt(device, now_ns_);
    } else if (deadline) {
      interrupt(device, now_ns_ + clock(device).us_until(*deadline) * 1000);
    }
  }

  Random random_;
  Imperfections flaws_;
  std::deque<Device> devices_;
  std::int64_t now_ns_ = 0;
};

constexpr int longest_frame = WireFrame::capacity;

TEST(WireBits, CarryFiftyKilobitsASecond) {
  Star star(1, 1, {});
  const Frames sent{star.send(0, 0, longest_frame), star.send(0, 0, longest_frame)};
  const std::int64_t took_us = star.run();
  EXPECT_EQ(star.take(1, 0), sent);
  EXPECT_NEAR(took_us, 2 * (longest_frame + 1) * 8 * wire_bit_us, 400);
}

TEST(WireBits, SendAtHalfSpeedWhileTheyReceiveOnAnotherSide) {
  Star star(2, 1, {});
  const Frames up{star.send(1, 0, longest_frame)};
  const Frames down{star.send(0, 1, longest_frame)};
  const std::int64_t took_us = star.run();
  EXPECT_EQ(star.take(0, 0), up);
  EXPECT_EQ(star.take(2, 0), down);
  EXPECT_NEAR(took_us, 1.5 * (longest_frame + 1) * 8 * wire_bit_us, 400) << "half of it is slow";
}

TEST(WireBits, ResolveStartsAtAnyDistanceWithoutLosingAFrame) {
  for (int apart_ns = 0; apart_ns < 60'000; apart_ns += 150) {
    Star star(1, apart_ns, {.skew_ppm = 100, .handling_ns = apart_ns % 2000 < 1000 ? 1000 : 5000});
    const Frames down{star.send(0, 0, 3)};
    star.run(apart_ns);
    const Frames up{star.send(1, 0, 3)};
    star.run();
    ASSERT_EQ(star.take(1, 0), down) << apart_ns;
    ASSERT_EQ(star.take(0, 0), up) << apart_ns;
  }
}

TEST(WireBits, ASenderKeepsTheWireForAllThatItHasReady) {
  Star star(1, 1, {});
  const Frames down{star.send(0, 0, 10), star.send(0, 0, 10)};
  star.run(200'000);
  const Frames up{star.send(1, 0, 3)};
  star.run(2 * 11 * 8 * wire_bit_us * 1000);
  EXPECT_EQ(star.take(1, 0), down);
  EXPECT_EQ(star.take(0, 0), Frames{});
  star.run();
  EXPECT_EQ(star.take(0, 0), up);
}

// The hub's frames to each neighbour, and theirs to it. Returns how many of the eight were spoiled.
int spoiled_with_all_sides_busy(Star& star) {
  std::array<Frames, 4> down;
  std::array<Frames, 4> up;
  for (int side = 0; side < 4; ++side) {
    down[side] = {star.send(0, side, longest_frame), star.send(0, side, 3)};
    up[side] = {star.send(side + 1, 0, 3), star.send(side + 1, 0, longest_frame)};
  }
  star.run();
  int spoiled = 0;
  for (int side = 0; side < 4; ++side) {
    spoiled += (star.take(side + 1, 0) != down[side]) + (star.take(0, side) != up[side]);
  }
  return spoiled;
}

TEST(WireBits, ServeFourBusySidesDespiteSkewAndLatency) {
  for (std::uint64_t seed = 1; seed <= 12; ++seed) {
    Star star(4, seed, {.skew_ppm = 20'000, .latency_ns = 3000, .handling_ns = 9000});
    ASSERT_EQ(spoiled_with_all_sides_busy(star), 0) << seed;
  }
}

TEST(WireBits, LoseBitsWhenTheLatencyIsLongerThanABit) {
  Star star(4, 1, {.latency_ns = 2 * wire_bit_us * 1000});
  EXPECT_GT(spoiled_with_all_sides_busy(star), 0);
}

TEST(WireBits, RecoverAtTheNextFrameAfterNoise) {
  for (std::uint64_t seed = 1; seed <= 5; ++seed) {
    Star star(4, seed, {.false_pulses_per_thousand = 30});
    EXPECT_GT(spoiled_with_all_sides_busy(star), 0);
    star.stop_noise();
    EXPECT_EQ(spoiled_with_all_sides_busy(star), 0) << seed;
  }
}

TEST(WireBits, GiveUpSoonWhereNothingIsPluggedIn) {
  Star star(0, 1, {});
  star.send(0, 2, longest_frame);
  EXPECT_LT(star.run(), 2000);
}

TEST(WireBits, DropWholeFramesWhenNobodyTakesThem) {
  Star star(1, 1, {});
  const Frames kept{star.send(0, 0, longest_frame), star.send(0, 0, longest_frame)};
  star.run();
  star.send(0, 0, longest_frame);
  star.run();
  EXPECT_EQ(star.take(1, 0), kept);
}

}  // namespace
}  // namespace rally
