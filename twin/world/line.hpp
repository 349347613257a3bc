// What a wire, a light beam and a serial line have in common: frames take time, go one after
// another, and may be lost.
#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>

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

// Spoils a share of the frames: half of those vanish, and half arrive with a bit flipped.
class FrameLoss {
 public:
  FrameLoss(double loss, Random random)
      : spoiled_in_scale_(static_cast<int>(loss * scale)), random_(random) {}

  template <std::size_t Capacity>
  std::optional<ShortBytes<Capacity>> pass(const ShortBytes<Capacity>& frame) {
    if (spoiled_in_scale_ == 0 || random_.below(scale) >= spoiled_in_scale_) {
      return frame;
    }
    if (random_.below(2) == 0) {
      return std::nullopt;
    }
    int bit = random_.below(static_cast<int>(frame.view().size()) * 8);
    ShortBytes<Capacity> spoiled;
    for (const std::uint8_t byte : frame.view()) {
      spoiled.append(static_cast<std::uint8_t>(bit >= 0 && bit < 8 ? byte ^ 1U << bit : byte));
      bit -= 8;
    }
    return spoiled;
  }

 private:
  static constexpr int scale = 1 << 30;

  int spoiled_in_scale_;
  Random random_;
};

}  // namespace rally
