#include "viewer/scene/model_choice.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "host/files/extension.hpp"
#include "host/files/input.hpp"
#include "host/files/number_text.hpp"
#include "host/files/user_folders.hpp"
#include "viewer/scene/model_file.hpp"

namespace rally {
namespace {

// Takes `,name=value` off the end.
std::optional<std::string_view> take_setting(std::string_view& text, std::string_view name) {
  const std::size_t comma = text.rfind(',');
  if (comma == std::string_view::npos || !text.substr(comma + 1).starts_with(name)) {
    return std::nullopt;
  }
  const std::string_view value = text.substr(comma + 1 + name.size());
  text = text.substr(0, comma);
  return value;
}

int up_axis_named(std::string_view name) {
  const auto* axis = std::ranges::find(up_axes, plain_word(name));
  if (axis == up_axes.end()) {
    refuse("up is one of {}, not {}", fmt::join(up_axes, ", "), excerpt(name));
  }
  return static_cast<int>(axis - up_axes.begin());
}

int degrees_in(std::string_view text) {
  const std::optional<int> degrees = number_from<int>(text);
  if (!degrees) {
    refuse("turn is a whole number of degrees, not {}", excerpt(text));
  }
  return *degrees % 360;
}

// For the files that are named after a part, such as `wall.obj`.
std::vector<ModelChoice> models_in(const std::filesystem::path& folder) {
  std::vector<ModelChoice> choices;
  std::error_code error;
  for (const auto& entry : std::filesystem::directory_iterator(folder, error)) {
    const std::string part = plain_word(entry.path().stem().string());
    if (std::ranges::count(model_parts, part) > 0 &&
        std::ranges::count(model_extensions, extension_of(entry.path())) > 0) {
      choices.push_back({part, entry.path()});
    }
  }
  std::ranges::sort(choices, {}, &ModelChoice::file);
  return choices;
}

}  // namespace

ModelChoice parse_model_choice(std::string_view text) {
  ModelChoice choice{.part = "robot"};
  while (true) {
    if (const auto axis = take_setting(text, "up=")) {
      choice.up = up_axis_named(*axis);
    } else if (const auto degrees = take_setting(text, "turn=")) {
      choice.turn_deg = degrees_in(*degrees);
    } else {
      break;
    }
  }
  if (const std::size_t sign = text.find('='); sign < text.find('/')) {
    choice.part = plain_word(text.substr(0, sign));
    text.remove_prefix(sign + 1);
  }
  if (std::ranges::count(model_parts, choice.part) == 0) {
    refuse("there is no model named {}; the names are {}", excerpt(choice.part),
           fmt::join(model_parts, ", "));
  }
  if (text.empty()) {
    refuse("give the model's file, as in {}=model.glb", choice.part);
  }
  choice.file = text;
  return choice;
}

std::string text_of(const ModelChoice& choice) {
  return fmt::format("{}={}{}{}", choice.part, choice.file,
                     choice.up ? fmt::format(",up={}", up_axes.at(*choice.up)) : "",
                     choice.turn_deg != 0 ? fmt::format(",turn={}", choice.turn_deg) : "");
}

std::vector<ModelChoice> with_users_folder(const std::vector<ModelChoice>& choices) {
  std::vector<ModelChoice> all = models_in(models_folder());
  all.insert(all.end(), choices.begin(), choices.end());
  std::vector<ModelChoice> kept;
  for (const std::string_view part : model_parts) {
    const auto last = std::ranges::find(all.rbegin(), all.rend(), part, &ModelChoice::part);
    if (last != all.rend()) {
      kept.push_back(*last);
    }
  }
  return kept;
}

}  // namespace rally
