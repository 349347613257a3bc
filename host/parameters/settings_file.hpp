// What parameter, condition and roster files share: TOML that holds named numbers and words, with a
// version.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace rally {

// One `name = value` of a file. Its members throw std::invalid_argument.
struct Setting {
  std::string name;  // in lower case, after its tables: `robot.2.wheel_base_mm`
  int line = 0;
  std::string text;  // a string in lower case, or a number as text
  std::optional<double> number;
  std::vector<std::string> words;  // as they were typed: a string, or those of a list
  bool is_list = false;

  [[nodiscard]] double number_within(double minimum, double maximum) const;
  [[nodiscard]] int whole_number_within(int minimum, int maximum) const;
};

// A value that was typed elsewhere than in a file.
Setting setting_from(std::string_view value);

// With `allowed`, a value may be a list of strings, and the tables of `[[name]]` are `name.1` on.
enum class Lists { refused, allowed };

// Hands every setting but the version to `take`, in the order of the file. Whatever `take` refuses
// gets the setting's line and name put before it.
void read_settings(const std::string& file, const std::function<void(const Setting&)>& take,
                   Lists lists = Lists::refused);

// Suggests the one of `names` that was most likely meant.
[[noreturn]] void refuse_unknown_name(std::string_view name,
                                      const std::vector<std::string_view>& names);

// The start of a file: each line of `about` as a comment, and the version.
std::string settings_heading(std::string_view about);

// A setting under a comment with its help, and with `range` as a comment behind it.
std::string explained_setting(std::string_view name, std::string_view value, std::string_view range,
                              std::string_view help);

}  // namespace rally
