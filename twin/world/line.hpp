// What a wire, a light beam and a serial line have in common: frames take time, go one after
// another, and may be spoiled.
#pragma once

#include <algorithm>
#include <cstdint>

#include "firmware/protocol/packet.hpp"
#include "firmware/rules/random.hpp"

namespace rally {

class Line {
 public:
  // When a frame that is ready now has arrived.
  std::int64_t occupy(std::int64_t now_us, std::int64_t duration_us) {
    free_at_us_ = free_at_us(now_us) + duration_us;
    return free_at_us_;
  }

  [[nodiscard]] std::int64_t free_at_us(std::int64_t now_us) const {
    return std::max(now_us, free_at_us_);
  }

 private:
  std::int64_t free_at_us_ = 0;
};

enum class FrameFate : std::uint8_t { arrived, lost, corrupt, duplicated, collided, cut };

// Decides what becomes of each frame.
class FrameNoise {
 public:
  struct Shares {
    double lost = 0;
    double corrupt = 0;
    double duplicated = 0;
  };

  // Half of the `spoiled` share vanish, and half are corrupt.
  FrameNoise(double spoiled, Random random) : shares_{spoiled / 2, spoiled / 2}, random_(random) {}

  [[nodiscard]] const Shares& shares() const { return shares_; }
  void set(const Shares& shares) { shares_ = shares; }

  FrameFate draw() {
    const double spoiled = shares_.lost + shares_.corrupt;
    const double luck = spoiled + shares_.duplicated > 0 ? uniform() : 1;
    if (luck < spoiled) {
      return luck < shares_.lost ? FrameFate::lost : FrameFate::corrupt;
    }
    return luck < spoiled + shares_.duplicated ? FrameFate::duplicated : FrameFate::arrived;
  }

  bool happens(double share) { return share > 0 && uniform() < share; }

  template <std::size_t Capacity>
  ShortBytes<Capacity> with_bit_flipped(const ShortBytes<Capacity>& frame) {
    int bit = random_.below(static_cast<int>(frame.view().size()) * 8);
    ShortBytes<Capacity> spoiled;
    for (const std::uint8_t byte : frame.view()) {
      spoiled.append(static_cast<std::uint8_t>(bit >= 0 && bit < 8 ? byte ^ 1U << bit : byte));
      bit -= 8;
    }
    return spoiled;
  }

 private:
  double uniform() {
    constexpr int scale = 1 << 30;
    return static_cast<double>(random_.below(scale)) / scale;
  }

  Shares shares_;
  Random random_;
};

}  // namespace rally
