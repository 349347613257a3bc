#include "twin/lab/condition_file.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "firmware/rules/robot.hpp"
#include "host/files/input.hpp"
#include "host/files/replace_file.hpp"
#include "host/files/shipped_files.hpp"
#include "host/parameters/settings_file.hpp"

namespace rally {
namespace {

ShippedFiles shipped_conditions() {
  return {.kind = "condition", .extension = ".toml"};
}

const Condition* fixed_condition(std::string_view name) {
  const auto* found = std::find_if(conditions.begin(), conditions.end(),
                                   [&](const Condition& fixed) { return fixed.name == name; });
  return found == conditions.end() ? nullptr : found;
}

const ConditionInfo& number_called(std::string_view name) {
  std::vector<std::string_view> names{"base"};
  for (const ConditionInfo& number : condition_table) {
    if (number.name == name) {
      return number;
    }
    names.emplace_back(number.name);
  }
  if (name == "base" || name == "version") {
    refuse("this belongs at the top of the file, before any [robot.N]");
  }
  refuse_unknown_name(name, names);
}

Condition::Override read_override(const Setting& setting) {
  for (int id = 1; id <= max_robots; ++id) {
    const std::string table = fmt::format("robot.{}.", id);
    if (setting.name.starts_with(table)) {
      const ConditionInfo& number = number_called(setting.name.substr(table.size()));
      if (number.group == ConditionGroup::floor) {
        refuse("all robots share the floor; move this above the first [robot.N]");
      }
      return {id, number.member, setting.number_within(number.minimum, number.maximum)};
    }
  }
  refuse("the only tables are [robot.1] to [robot.{}]", max_robots);
}

const Condition& read_base(const Setting& setting) {
  const Condition* base = fixed_condition(setting.text);
  if (base == nullptr) {
    refuse("there is no {}; start from ideal, typical or worst", excerpt(setting.text));
  }
  return *base;
}

Condition read_condition(const std::filesystem::path& file) {
  // The base may be named after the numbers that differ from it.
  const Condition* base = &ideal_condition;
  std::vector<std::pair<double Condition::*, double>> numbers;
  std::vector<Condition::Override> overrides;
  read_settings(file, [&](const Setting& setting) {
    if (setting.name == "base") {
      base = &read_base(setting);
    } else if (setting.name.find('.') != std::string::npos) {
      overrides.push_back(read_override(setting));
    } else {
      const ConditionInfo& number = number_called(setting.name);
      numbers.emplace_back(number.member, setting.number_within(number.minimum, number.maximum));
    }
  });
  Condition condition = *base;
  for (const auto& [member, value] : numbers) {
    condition.*member = value;
  }
  condition.overrides = overrides;
  // A user's file must not pass for the fixed condition of the same name.
  condition.name = fixed_condition(file.stem().string()) != nullptr ? file.filename() : file.stem();
  return condition;
}

std::string robot_table(const Condition& condition, int id) {
  const Condition own = condition_for_robot(condition, id);
  std::string text;
  for (const ConditionInfo& number : condition_table) {
    const auto names_it = [&](const Condition::Override& entry) {
      return entry.robot_id == id && entry.member == number.member;
    };
    if (std::any_of(condition.overrides.begin(), condition.overrides.end(), names_it)) {
      text += fmt::format("{} = {}\n", number.name, own.*number.member);
    }
  }
  return text.empty() ? text : fmt::format("\n[robot.{}]\n{}", id, text);
}

}  // namespace

Condition load_condition(const std::string& name_or_file) {
  if (const Condition* fixed = fixed_condition(plain_word(name_or_file))) {
    return *fixed;
  }
  return within(name_or_file, [&] {
    return read_condition(shipped_conditions().locate(name_or_file, condition_names()));
  });
}

void save_condition(const Condition& condition, const std::string& file, std::string_view remarks) {
  std::string text =
      settings_heading(fmt::format("A condition of rallytwin's robots and floor.\n{}", remarks));
  for (const ConditionInfo& number : condition_table) {
    text += explained_setting(
        number.name, fmt::to_string(condition.*number.member),
        fmt::format("{} to {} {}", number.minimum, number.maximum, number.unit), number.help);
  }
  for (int id = 1; id <= max_robots; ++id) {
    text += robot_table(condition, id);
  }
  replace_file(file, text);
}

std::map<std::string, double> numbers_of(const Condition& condition) {
  std::map<std::string, double> numbers;
  for (const ConditionInfo& number : condition_table) {
    numbers[number.name] = condition.*number.member;
    for (const Condition::Override& entry : condition.overrides) {
      if (entry.member == number.member) {
        numbers[fmt::format("robot.{}.{}", entry.robot_id, number.name)] = entry.value;
      }
    }
  }
  return numbers;
}

Condition condition_from(const std::string& name, const std::map<std::string, double>& numbers) {
  Condition condition{.name = name};
  for (const auto& [key, value] : numbers) {
    const Setting setting{.name = key, .number = value};
    if (key.find('.') != std::string::npos) {
      condition.overrides.push_back(read_override(setting));
    } else {
      const ConditionInfo& number = number_called(key);
      condition.*number.member = setting.number_within(number.minimum, number.maximum);
    }
  }
  return condition;
}

std::vector<std::string> condition_names() {
  std::vector<std::string> names = shipped_conditions().names();
  for (std::size_t number = 0; number < conditions.size(); ++number) {
    names.insert(names.begin() + static_cast<std::ptrdiff_t>(number), conditions[number].name);
  }
  return names;
}

}  // namespace rally
