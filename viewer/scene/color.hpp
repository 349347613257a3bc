// Colours as the screen shows them, and the one light that all shading and shadows agree on.
#pragma once

#include <array>
#include <cstdint>
#include <glm/common.hpp>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <glm/vec4.hpp>

#include "firmware/rules/field.hpp"

namespace rally {

// Red, green and blue are already multiplied by alpha. So a colour times a number fades it, and one
// with no alpha is light that adds to what lies behind.
using Color = glm::vec4;

inline Color rgb(std::uint32_t hex) {
  return Color(hex >> 16, hex >> 8 & 255, hex & 255, 255) / 255.0F;
}

inline Color shaded(Color color, float brightness) {
  return {glm::vec3(color) * brightness, color.a};
}

inline Color as_light(Color color) {
  return {glm::vec3(color), 0};
}

inline const Color white = rgb(0xffffff);
inline const Color black = rgb(0x000000);
inline const Color ink = rgb(0x14171d);
inline const Color hazard_yellow = rgb(0xf6c432);
inline const Color aluminium = rgb(0xd3d9e0);
inline const Color checkpoint_green = rgb(0x0fa873);
inline const Color backdrop = rgb(0x1a202c);

inline const glm::vec3 towards_light{-0.50F, 0.26F, 0.826F};

// How far the shadow of a point falls from its foot.
inline glm::vec2 shadow_offset(float height_mm) {
  return glm::vec2(towards_light) * (-height_mm / towards_light.z);
}

// In the order of `portal_words`.
inline Color portal_color(int number) {
  constexpr std::array<std::uint32_t, portal_colors> colors{0xff4d45, 0x3d8bfd, 0x3ecf6a, 0xffd23f,
                                                            0xa96bf5, 0xff9130, 0x35d8e0, 0xff7ac2};
  return rgb(colors[number % portal_colors]);
}

}  // namespace rally
