// The workspaces, of which the window shows one.
#pragma once

#include <array>

namespace rally {

enum class Shown { match, plots, network, tuning, editor };

inline constexpr std::array workspace_names{"Match", "Plots", "Network", "Tuning", "Editor"};

}  // namespace rally
