// The presets that trade the picture's finish for speed, and which one suits a driver.
#pragma once

#include <array>
#include <string_view>

namespace rally {

enum class Quality { automatic, fast, balanced, best };

inline constexpr std::array<std::string_view, 4> quality_names{"auto", "fast", "balanced", "best"};

// `renderer` is the name that OpenGL gives its driver.
bool is_software_gl(std::string_view renderer);
Quality quality_for_driver(std::string_view renderer);

}  // namespace rally
