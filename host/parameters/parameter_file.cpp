#include "host/parameters/parameter_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <sstream>

#include "host/files/input.hpp"
#include "host/files/replace_file.hpp"
#include "host/parameters/settings_file.hpp"

namespace rally {
namespace {

int value_of(const Setting& setting, const ParameterInfo& parameter) {
  if (parameter.choices == nullptr || setting.number) {
    return setting.whole_number_within(parameter.minimum, parameter.maximum);
  }
  const std::vector<std::string> choices = choices_of(parameter);
  const auto chosen = std::find(choices.begin(), choices.end(), setting.text);
  if (chosen == choices.end()) {
    refuse("there is no {}; choose one of {}", excerpt(setting.text), fmt::join(choices, ", "));
  }
  return static_cast<int>(chosen - choices.begin());
}

std::string explained(const ParameterInfo& parameter, int value) {
  if (parameter.choices == nullptr) {
    return explained_setting(
        parameter.name, fmt::to_string(value),
        fmt::format("{} to {} {}", parameter.minimum, parameter.maximum, parameter.unit),
        parameter.help);
  }
  const std::vector<std::string> choices = choices_of(parameter);
  return explained_setting(parameter.name, fmt::format("\"{}\"", choices[value]),
                           fmt::format("{}", fmt::join(choices, ", ")), parameter.help);
}

}  // namespace

Parameter parameter_called(std::string_view name) {
  std::vector<std::string_view> names;
  for (const ParameterInfo& parameter : parameter_table) {
    if (parameter.name == name) {
      return static_cast<Parameter>(names.size());
    }
    names.emplace_back(parameter.name);
  }
  refuse_unknown_name(name, names);
}

std::vector<std::string> choices_of(const ParameterInfo& parameter) {
  std::istringstream list(parameter.choices);
  std::vector<std::string> choices;
  for (std::string choice; std::getline(list, choice, ',');) {
    choices.push_back(choice);
  }
  return choices;
}

std::pair<Parameter, int> parse_assignment(std::string_view text) {
  return within(excerpt(text), [text] {
    const std::size_t equals = text.find('=');
    if (equals == std::string_view::npos) {
      refuse("write NAME=VALUE, such as step_rate=700");
    }
    const Parameter parameter = parameter_called(plain_word(text.substr(0, equals)));
    return std::pair(parameter, value_of(setting_from(text.substr(equals + 1)), info(parameter)));
  });
}

std::vector<std::string> assignments_of(const Parameters& parameters) {
  std::vector<std::string> assignments;
  assignments.reserve(parameter_count);
  for (std::size_t number = 0; number < parameter_count; ++number) {
    assignments.push_back(fmt::format("{}={}", parameter_table[number].name,
                                      parameters[static_cast<Parameter>(number)]));
  }
  return assignments;
}

std::string describe_changes(const Parameters& from, const Parameters& to) {
  std::vector<std::string> changes;
  for (std::size_t number = 0; number < parameter_count; ++number) {
    const auto parameter = static_cast<Parameter>(number);
    const ParameterInfo& about = info(parameter);
    const auto text = [&about](int value) {
      return about.choices != nullptr ? choices_of(about)[value] : fmt::to_string(value);
    };
    if (from[parameter] != to[parameter]) {
      changes.push_back(
          fmt::format("{} {} to {}", about.name, text(from[parameter]), text(to[parameter])));
    }
  }
  return fmt::to_string(fmt::join(changes, ", "));
}

Parameters load_parameters(const std::string& file) {
  Parameters parameters;
  within(file, [&] {
    read_settings(file, [&](const Setting& setting) {
      const Parameter parameter = parameter_called(setting.name);
      parameters.set(parameter, value_of(setting, info(parameter)));
    });
  });
  return parameters;
}

std::string parameters_as_toml(const Parameters& parameters) {
  std::string text = settings_heading("Parameters of a robot, for rallytwin.");
  for (std::size_t number = 0; number < parameter_count; ++number) {
    text += explained(parameter_table[number], parameters[static_cast<Parameter>(number)]);
  }
  return text;
}

void save_parameters(const Parameters& parameters, const std::string& file) {
  replace_file(file, parameters_as_toml(parameters));
}

}  // namespace rally
