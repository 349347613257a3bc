// Where the user wants the spectator window. The panels set it, and the window follows.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace rally {

struct SpectatorChoice {
  bool open = false;
  std::optional<int> monitor;  // that it fills; none for a plain window

  friend bool operator==(const SpectatorChoice&, const SpectatorChoice&) = default;
};

using MonitorNames = std::function<std::vector<std::string>()>;

}  // namespace rally
