// The colours of every heat map. They run from dark to bright, so they also read without colour.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

namespace rally {

// 0xRRGGBB, for a share from 0 to 1.
inline std::uint32_t heat_color(double share) {
  constexpr std::array<std::uint32_t, 5> stops{0x14304d, 0x3b4f9b, 0xa8508f, 0xf0795a, 0xffe28a};
  const double place = std::clamp(share, 0.0, 0.999) * (stops.size() - 1);
  const auto stop = static_cast<std::size_t>(place);
  std::uint32_t color = 0;
  for (const int shift : {0, 8, 16}) {
    const double from = stops[stop] >> shift & 0xff;
    const double to = stops[stop + 1] >> shift & 0xff;
    color |= static_cast<std::uint32_t>(from + (to - from) * (place - stop)) << shift;
  }
  return color;
}

}  // namespace rally
