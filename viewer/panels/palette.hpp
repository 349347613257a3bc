// The colours of the panels. They are muted, so that the seats' colours stand out.
#pragma once

#include <cstdint>
#include <initializer_list>

namespace rally {

using Rgb = std::uint32_t;  // 0xRRGGBB

namespace palette {

inline constexpr Rgb panel = 0x11151c;
inline constexpr Rgb surface = 0x1b212b;
inline constexpr Rgb raised = 0x2b3442;
inline constexpr Rgb faint = 0x566275;
inline constexpr Rgb muted = 0x97a3b6;
inline constexpr Rgb text = 0xeef2f7;
inline constexpr Rgb paper = 0xd9e0ea;
inline constexpr Rgb accent = 0x6cc6ff;
inline constexpr Rgb good = 0x5fd99a;
inline constexpr Rgb warning = 0xffbd4a;
inline constexpr Rgb bad = 0xff6b6b;
inline constexpr Rgb gold = 0xffd76a;

}  // namespace palette

// `share` of the way from one colour to another.
constexpr Rgb mixed(Rgb from, Rgb to, float share) {
  Rgb result = 0;
  for (const int shift : {0, 8, 16}) {
    const float channel = (from >> shift & 0xff) * (1 - share) + (to >> shift & 0xff) * share;
    result |= static_cast<Rgb>(channel) << shift;
  }
  return result;
}

}  // namespace rally
