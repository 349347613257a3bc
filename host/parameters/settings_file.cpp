#include "host/parameters/settings_file.hpp"

#include <fmt/format.h>
#include <toml++/toml.h>

#include <algorithm>
#include <cctype>
#include <cmath>
#include <numeric>
#include <set>
#include <sstream>

#include "host/files/input.hpp"
#include "host/files/number_text.hpp"

namespace rally {
namespace {

constexpr int settings_version = 1;

// The parser recurses once for each part of a dotted name, so this also bounds its stack.
constexpr std::size_t max_settings_bytes = 32 << 10;

bool has_comma_in_number(std::string_view text) {
  for (std::size_t place = 1; place + 1 < text.size() && text[place] != '#'; ++place) {
    if (text[place] == ',' && std::isdigit(static_cast<unsigned char>(text[place - 1])) != 0 &&
        std::isdigit(static_cast<unsigned char>(text[place + 1])) != 0) {
      return true;
    }
  }
  return false;
}

std::string line_of(const std::string& text, std::size_t number) {
  std::istringstream lines(text);
  std::string line;
  for (std::size_t passed = 0; passed < number; ++passed) {
    std::getline(lines, line);
  }
  return std::string(trimmed(line));
}

toml::table parse_toml(const std::string& text) {
  if (text.size() > max_settings_bytes) {
    refuse("the file is larger than the limit of {} KiB", max_settings_bytes >> 10);
  }
  try {
    return toml::parse(text);
  } catch (const toml::parse_error& error) {
    const std::size_t number = error.source().begin.line;
    const std::string line = line_of(text, number);
    if (has_comma_in_number(line)) {
      refuse("line {}: {}: {}", number, excerpt(line), comma_advice);
    }
    refuse("line {}: {} is not TOML ({}); write name = 0.5 or name = \"word\", each name once",
           number, excerpt(line), error.description());
  }
}

std::string text_of(const toml::node& node) {
  if (const auto* word = node.as_string()) {
    return plain_word(word->get());
  }
  if (const auto* whole = node.as_integer()) {
    return fmt::to_string(whole->get());
  }
  if (const auto* number = node.as_floating_point()) {
    return fmt::to_string(number->get());
  }
  refuse("give one number, or one word in quotes");
}

// Names are the user's text, and may hold anything.
std::string place_of(const Setting& setting) {
  return fmt::format("line {}: {}", setting.line, excerpt(setting.name));
}

void read_value(const toml::node& node, Lists lists, Setting& setting) {
  setting.is_list = node.is_array() && lists == Lists::allowed;
  if (setting.is_list) {
    for (const toml::node& item : *node.as_array()) {
      setting.words.push_back(item.is_string() ? item.as_string()->get() : text_of(item));
    }
    return;
  }
  setting.text = text_of(node);
  setting.number = number_from<double>(setting.text);  // one in quotes is still a number
  setting.words = {node.is_string() ? node.as_string()->get() : setting.text};
}

void gather(const toml::table& table, const std::string& prefix, std::size_t depth, Lists lists,
            std::vector<Setting>& settings) {
  for (const auto& entry : table) {
    const toml::node& node = entry.second;
    Setting setting{.name = prefix + plain_word(entry.first.str()),
                    .line = static_cast<int>(entry.first.source().begin.line)};
    if (!node.is_table() && !(node.is_array_of_tables() && lists == Lists::allowed)) {
      within(place_of(setting), [&] { read_value(node, lists, setting); });
      settings.push_back(setting);
    } else if (depth >= max_nesting) {
      refuse("line {}: tables are nested deeper than the limit of {}", setting.line, max_nesting);
    } else if (node.is_table()) {
      gather(*node.as_table(), setting.name + ".", depth + 1, lists, settings);
    } else {
      int number = 0;
      for (const toml::node& item : *node.as_array()) {
        gather(*item.as_table(), fmt::format("{}.{}.", setting.name, ++number), depth + 1, lists,
               settings);
      }
    }
  }
}

void check_version(const Setting& version) {
  if (version.number > settings_version) {
    refuse("the file is of version {}, and this rallytwin reads up to {}; use a newer rallytwin",
           version.text, settings_version);
  }
  static_cast<void>(version.whole_number_within(1, settings_version));
}

std::size_t edit_distance(std::string_view from, std::string_view to) {
  std::vector<std::size_t> row(to.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char letter : from) {
    std::size_t diagonal = row[0]++;
    for (std::size_t column = 1; column < row.size(); ++column) {
      const std::size_t replaced = diagonal + (letter == to[column - 1] ? 0 : 1);
      diagonal = row[column];
      row[column] = std::min({replaced, row[column] + 1, row[column - 1] + 1});
    }
  }
  return row.back();
}

}  // namespace

double Setting::number_within(double minimum, double maximum) const {
  if (!number && has_comma_in_number(text)) {
    refuse("{}: {}", excerpt(text), comma_advice);
  }
  if (!number) {
    refuse("{} is not a number; give one from {} to {}", excerpt(text), minimum, maximum);
  }
  if (!(*number >= minimum && *number <= maximum)) {
    refuse("{} is out of range; give {} to {}", *number, minimum, maximum);
  }
  return *number;
}

int Setting::whole_number_within(int minimum, int maximum) const {
  const double value = number_within(minimum, maximum);
  if (value != std::round(value)) {
    refuse("{} is not a whole number", value);
  }
  return static_cast<int>(value);
}

Setting setting_from(std::string_view value) {
  const std::string text = plain_word(value);
  return {.text = text, .number = number_from<double>(text)};
}

void read_settings(const std::string& file, const std::function<void(const Setting&)>& take,
                   Lists lists) {
  std::vector<Setting> settings;
  gather(parse_toml(read_input(file)), "", 1, lists, settings);
  // The version goes first, since it explains whatever else a newer file would be refused for.
  std::stable_sort(settings.begin(), settings.end(), [](const Setting& a, const Setting& b) {
    return std::pair(a.name != "version", a.line) < std::pair(b.name != "version", b.line);
  });
  std::set<std::string> seen;
  for (const Setting& setting : settings) {
    within(place_of(setting), [&] {
      if (!seen.insert(setting.name).second) {
        refuse("this is given twice; remove one");
      }
      if (setting.name == "version") {
        check_version(setting);
      } else {
        take(setting);
      }
    });
  }
}

void refuse_unknown_name(std::string_view name, const std::vector<std::string_view>& names) {
  const auto nearest = std::min_element(names.begin(), names.end(), [&](auto a, auto b) {
    return edit_distance(name, a) < edit_distance(name, b);
  });
  if (edit_distance(name, *nearest) <= nearest->size() / 2) {
    refuse("unknown name; did you mean {}?", *nearest);
  }
  refuse("unknown name; the names are {}", fmt::join(names, ", "));
}

std::string settings_heading(std::string_view about) {
  std::istringstream lines{std::string(about)};
  std::string heading;
  for (std::string line; std::getline(lines, line);) {
    // TOML allows no control characters in a comment.
    std::erase_if(line, [](unsigned char letter) { return std::iscntrl(letter) != 0; });
    heading += fmt::format("# {}\n", line);
  }
  return fmt::format("{}version = {}\n", heading, settings_version);
}

std::string explained_setting(std::string_view name, std::string_view value, std::string_view range,
                              std::string_view help) {
  return fmt::format("\n# {}\n{} = {}  # {}\n", help, name, value, trimmed(range));
}

}  // namespace rally
