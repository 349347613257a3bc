// Seeded random streams. They are our own, so that a seed means the same with every library.
#pragma once

#include <cstdint>

namespace rally {

// The SplitMix64 finaliser: every bit of the result depends on every bit of `value`.
constexpr std::uint64_t scramble(std::uint64_t value) {
  value = (value ^ (value >> 30)) * 0xbf58476d1ce4e5b9U;
  value = (value ^ (value >> 27)) * 0x94d049bb133111ebU;
  return value ^ (value >> 31);
}

// One stream for each concern, so that drawing more for one never shifts another.
enum class Concern : std::uint8_t {
  deal,
  bot,
  rotation,
  robot,
  wire,
  light,
  drive,
  test,
  floor,
  option,
  scrambler,
  timer,
  rematch,
  ruling,
  redeal
};

class Random {
 public:
  // `key` tells apart the streams of one concern, as by round or by robot.
  constexpr Random(std::uint64_t seed, Concern concern, std::uint64_t key = 0)
      : state_(scramble(scramble(scramble(seed + increment) + static_cast<unsigned>(concern)) +
                        key)) {}

  constexpr std::uint64_t next() {
    state_ += increment;
    return scramble(state_);
  }

  // From 0 to `bound` - 1.
  constexpr int below(int bound) {
    return static_cast<int>((next() >> 32) * static_cast<std::uint64_t>(bound) >> 32);
  }

 private:
  static constexpr std::uint64_t increment = 0x9e3779b97f4a7c15U;

  std::uint64_t state_;
};

}  // namespace rally
