// A user's wish for a model of their own, as the command line and the settings give it:
// `PART=FILE`, and then perhaps `,up=AXIS` and `,turn=DEGREES`.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace rally {

// A seat's own robot comes after `robot`, and so wins.
inline constexpr std::array<std::string_view, 16> model_parts{
    "robot",  "robot1", "robot2", "robot3", "robot4", "robot5", "robot6",  "robot7",
    "robot8", "wall",   "laser",  "pusher", "ram",    "door",   "crusher", "flag"};

inline constexpr std::array<std::string_view, 6> up_axes{"z", "y", "x", "-z", "-y", "-x"};

struct ModelChoice {
  std::string part;
  std::string file;
  std::optional<int> up;  // in `up_axes`; none to have it guessed
  int turn_deg = 0;       // anticlockwise from above

  friend bool operator==(const ModelChoice&, const ModelChoice&) = default;
};

// A bare file is for `robot`. Throws std::invalid_argument. The file is not opened.
ModelChoice parse_model_choice(std::string_view text);
std::string text_of(const ModelChoice& choice);

// Those of `models_folder`, and after them these. Of two for one part, the later is kept.
std::vector<ModelChoice> with_users_folder(const std::vector<ModelChoice>& choices);

}  // namespace rally
