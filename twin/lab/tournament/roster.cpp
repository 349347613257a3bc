#include "twin/lab/tournament/roster.hpp"

#include <charconv>
#include <filesystem>
#include <ranges>

#include "host/agents/child_process.hpp"
#include "host/bots/weights.hpp"
#include "host/files/input.hpp"
#include "host/parameters/settings_file.hpp"

namespace rally {
namespace {

constexpr std::string_view entrant_table = "entrant.";
constexpr std::string_view weights_table = "weights.";

// As it is being read.
struct Entry {
  Entrant entrant;
  int line = 0;
  std::string weights_file;
};

const std::string& one_word(const Setting& setting) {
  if (setting.is_list) {
    refuse("give one word in quotes, not a list");
  }
  return setting.words.front();
}

void read_weight(Entrant& entrant, const Setting& weight) {
  BotWeights checked;
  apply_setting(checked, weight);
  entrant.weights[weight.name] = *weight.number;
}

// The window saves the weights of all bots in one file, and those of other bots are passed over.
void read_weights_file(Entrant& entrant, const std::string& file) {
  read_settings(file, [&entrant](const Setting& weight) { read_weight(entrant, weight); });
  for (const WeightInfo& weight : weight_table) {
    if (!weight.only_of.empty() && weight.only_of != entrant.player) {
      entrant.weights.erase(weight.name);
    }
  }
}

void read_key(Entry& entry, std::string_view key, const Setting& setting) {
  Entrant& entrant = entry.entrant;
  if (key == "name") {
    entrant.name = trimmed(one_word(setting));
    check_entrant_name(entrant.name);
  } else if (key == "bot") {
    entrant.player = plain_word(one_word(setting));
    check_entrant_player(entrant.player);
  } else if (key == "command") {
    entrant.command = setting.is_list ? setting.words : command_words(one_word(setting));
    if (entrant.command.empty() || entrant.command.front().empty()) {
      refuse(R"(name a program, as in ["python3", "my_agent.py"])");
    }
  } else if (key.starts_with(weights_table)) {
    Setting weight = setting;
    weight.name = key.substr(weights_table.size());
    read_weight(entrant, weight);
  } else if (key == "weights") {
    if (setting.is_list || setting.number || setting.text.empty()) {
      refuse("give them as a table, such as {{ damage = 0.5 }}, or name their file");
    }
    entry.weights_file = setting.words.front();
  } else {
    refuse_unknown_name(key, {"name", "bot", "weights", "command"});
  }
}

void read_setting(std::map<int, Entry>& entries, const Setting& setting) {
  std::string_view key = setting.name;
  int number = 0;
  if (key.starts_with(entrant_table)) {
    const char* end = std::from_chars(key.begin() + entrant_table.size(), key.end(), number).ptr;
    key = {end, key.end()};
  }
  if (number < 1 || !key.starts_with('.')) {
    refuse("a roster has only its version and, for each entrant, a table headed [[entrant]]");
  }
  Entry& entry = entries.try_emplace(number, Entry{.line = setting.line}).first->second;
  read_key(entry, key.substr(1), setting);
}

Entrant finished(const Entry& entry, const std::filesystem::path& folder) {
  Entrant entrant = entry.entrant;
  if (entrant.name.empty()) {
    refuse(R"(this entrant has no name; add one, as in name = "Careful")");
  }
  const bool has_bot = !entrant.player.empty() && entrant.player != agent_seat;
  if (has_bot != entrant.command.empty()) {
    refuse("give {} either a bot or a command", excerpt(entrant.name));
  }
  entrant.player = has_bot ? entrant.player : agent_seat;
  if (!entry.weights_file.empty()) {
    const std::string file = folder / entry.weights_file;
    within(file, [&] { read_weights_file(entrant, file); });
  }
  weights_of(entrant);
  return entrant;
}

std::vector<Entrant> read_roster(const std::string& file) {
  std::map<int, Entry> entries;
  read_settings(
      file, [&entries](const Setting& setting) { read_setting(entries, setting); }, Lists::allowed);
  std::vector<Entrant> entrants;
  entrants.reserve(entries.size());
  const std::filesystem::path folder = std::filesystem::path(file).parent_path();
  for (const Entry& entry : std::views::values(entries)) {
    entrants.push_back(
        within(fmt::format("line {}", entry.line), [&] { return finished(entry, folder); }));
  }
  check_entrants(entrants);
  return entrants;
}

}  // namespace

std::vector<Entrant> load_roster(const std::string& file) {
  return within(file, [&file] { return read_roster(file); });
}

}  // namespace rally
