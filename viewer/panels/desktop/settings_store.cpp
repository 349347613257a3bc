#include "viewer/panels/desktop/settings_store.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/file.h>
#include <toml++/toml.h>

#include <algorithm>
#include <sstream>
#include <utility>

#include "host/files/input.hpp"
#include "host/files/replace_file.hpp"
#include "host/files/user_folders.hpp"
#include "serial_bridge/descriptor.hpp"

namespace rally {
namespace {

namespace fs = std::filesystem;

constexpr int version = 1;

std::string text_of(const toml::table& table) {
  std::ostringstream text;
  text << table;
  return text.str();
}

// A path need not be UTF-8, and TOML holds nothing else.
bool storable(const std::string& text) {
  try {
    return toml::parse(text_of(toml::table{{"text", text}}))["text"].value<std::string>() == text;
  } catch (const toml::parse_error&) {
    return false;
  }
}

// Empty if there is no file. Throws std::invalid_argument if it is damaged.
toml::table table_in(const fs::path& file) {
  if (std::error_code missing; !fs::exists(file, missing) || fs::is_empty(file, missing)) {
    return {};
  }
  try {
    return toml::parse(read_input(file));
  } catch (const toml::parse_error& error) {
    refuse("line {}: {}", error.source().begin.line, error.description());
  }
}

bool is_newer(const toml::table& table) {
  return table["version"].value_or(0.0) > version;
}

struct SettingWriter {
  template <class Value>
  void operator()(const char* name, const Value& value) {
    table.insert(name, value);
  }

  template <class Number>
  void operator()(const char* name, Number value, double /*least*/, double /*greatest*/) {
    table.insert(name, value);
  }

  template <class Choice, class Names>
  void operator()(const char* name, Choice value, const Names& names) {
    table.insert(name, std::string(names[static_cast<std::size_t>(value)]));
  }

  void operator()(const char* name, const std::string& text) {
    table.insert(name, storable(text) ? text : "");
  }

  void operator()(const char* name, const std::vector<std::string>& texts) {
    toml::array array;
    for (const std::string& text : texts) {
      if (storable(text)) {
        array.push_back(text);
      }
    }
    table.insert(name, std::move(array));
  }

  toml::table table;
};

// A member keeps its default where the file has nothing, or nothing that fits.
struct SettingReader {
  template <class Value>
  void take(const char* name, Value& member, const std::optional<Value>& value) {
    if (value) {
      member = *value;
    } else if (table.contains(name)) {
      refused.emplace_back(name);
    }
  }

  template <class Value>
  void operator()(const char* name, Value& member) {
    take(name, member, table[name].value_exact<Value>());
  }

  template <class Number>
  void operator()(const char* name, Number& member, double least, double greatest) {
    const auto value = table[name].is_number() ? table[name].value<Number>() : std::nullopt;
    take(name, member, value >= least && value <= greatest ? value : std::nullopt);
  }

  template <class Choice, class Names>
  void operator()(const char* name, Choice& member, const Names& names) {
    const std::string word = plain_word(table[name].value_or(""));
    const auto found = std::ranges::find(names, word, [](auto each) { return plain_word(each); });
    take(name, member,
         found != names.end() ? std::optional(static_cast<Choice>(found - names.begin()))
                              : std::nullopt);
  }

  void operator()(const char* name, std::vector<std::string>& member) {
    std::optional<std::vector<std::string>> texts;
    if (const toml::array* array = table[name].as_array()) {
      texts.emplace();
      for (const toml::node& text : *array) {
        texts->emplace_back(text.value_or(""));
      }
      std::erase(*texts, "");
    }
    take(name, member, texts);
  }

  const toml::table& table;
  std::vector<std::string> refused;
};

toml::table table_of(Settings settings) {
  SettingWriter writer;
  each_setting(settings, writer);
  return std::move(writer.table);
}

// Tables can be compared, and nodes of any type cannot.
toml::table only(const toml::table& table, std::string_view name) {
  toml::table part;
  part.insert(name, *table.get(name));
  return part;
}

// What this window has put at the top since `before` goes on top of what the file has now.
std::vector<std::string> merged(const std::vector<std::string>& before,
                                std::vector<std::string> ours, std::vector<std::string> theirs) {
  if (ours.empty()) {
    return ours;
  }
  auto older = ours.end();
  for (auto place = before.end(); older != ours.begin(); --older) {
    const auto found = std::find(before.begin(), place, *(older - 1));
    if (found == place) {
      break;
    }
    place = found;
  }
  ours.erase(older, ours.end());
  std::erase_if(theirs,
                [&](const std::string& file) { return std::ranges::count(ours, file) > 0; });
  ours.insert(ours.end(), theirs.begin(), theirs.end());
  ours.resize(std::min(ours.size(), most_recent_files));
  return ours;
}

}  // namespace

fs::path usual_settings_file() {
  return settings_folder().empty() ? "" : settings_folder() / "settings.toml";
}

SettingsStore::SettingsStore(fs::path file) : file_(std::move(file)) {
  try {
    load();
  } catch (const std::invalid_argument& error) {
    set_aside(error.what());
  }
}

void SettingsStore::load() {
  const toml::table table = table_in(file_);
  if (is_newer(table)) {
    complaint_ = fmt::format(
        "{} is from a newer rallytwin, so this one starts with defaults and remembers nothing",
        std::exchange(file_, {}).string());
    return;
  }
  SettingReader reader{table};
  each_setting(known_, reader);
  if (!reader.refused.empty()) {
    complaint_ = fmt::format("{} has no usable value for {}, so the default holds", file_.string(),
                             fmt::join(reader.refused, ", "));
  }
}

void SettingsStore::set_aside(const std::string& cause) {
  std::error_code error;
  fs::path aside = file_.string() + ".damaged";
  for (int number = 2; fs::exists(aside, error); ++number) {
    aside = fmt::format("{}.damaged-{}", file_.string(), number);
  }
  fs::rename(file_, aside, error);
  complaint_ = fmt::format("the settings are back at their defaults, as {} cannot be read ({}). ",
                           file_.string(), cause) +
               (error ? "Repair or remove it" : "It is kept as " + aside.filename().string());
  if (error) {
    file_.clear();
  }
}

void SettingsStore::save(const Settings& settings) {
  const toml::table before = table_of(known_);
  const toml::table now = table_of(settings);
  if (file_.empty() || now == before) {
    return;
  }
  const fs::path file = std::exchange(file_, {});
  std::error_code shown_by_the_write;
  fs::create_directories(file.parent_path(), shown_by_the_write);
  const Descriptor folder(::open(file.parent_path().c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC));
  ::flock(folder.number(), LOCK_EX);

  toml::table table = within(file.string(), [&] { return table_in(file); });
  if (is_newer(table)) {
    return;
  }
  Settings theirs;
  SettingReader reader{table};
  each_setting(theirs, reader);
  Settings ours = settings;
  ours.recent_files = merged(known_.recent_files, settings.recent_files, theirs.recent_files);
  const toml::table wanted = table_of(ours);
  for (const auto& [name, node] : wanted) {
    if (only(now, name.str()) != only(before, name.str())) {
      table.insert_or_assign(name, node);
    }
  }
  table.insert_or_assign("version", version);
  replace_file(file, "# What rallytwin's window remembers. Remove a line for its default.\n" +
                         text_of(table) + '\n');
  known_ = settings;
  file_ = file;
}

}  // namespace rally
