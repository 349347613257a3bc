// One parameter in the tuning panel: its name, value and state, a reset, and its slider or choice.
#pragma once

#include <optional>

#include "viewer/panels/pane.hpp"
#include "viewer/panels/tuning.hpp"

namespace rally {

// With the gap below it.
float parameter_row_height(Parameter parameter);

// Returns the value that the user asks for in this frame.
std::optional<int> parameter_row(Pane& pane, Rect rect, Parameter parameter, const Reading& reading,
                                 bool enabled);

}  // namespace rally
