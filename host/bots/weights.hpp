// What the bots care about, and how much. This table is the one definition of each weight: sliders,
// files and the manual follow from it.
#pragma once

#include <array>
#include <string>
#include <string_view>

namespace rally {

struct Setting;

struct BotWeights {
  float damage = 1.1F;
  float life = 10;
  float last_life = 40;
  float repair = 1;
  float option_card = 1;
  float power_down = 4.5F;
  float new_hand = 1;
  float rivals = 0.8F;
  float candidates = 8;
  float guesses = 12;
  float belt_bias = 2;
  float steepness = 8;
  float turning = 2;

  friend bool operator==(const BotWeights&, const BotWeights&) = default;
};

struct WeightInfo {
  const char* name;   // in files and on the command line
  const char* label;  // beside a slider
  const char* unit;
  float BotWeights::*value;
  float minimum;
  float maximum;
  const char* help;
  std::string_view only_of = {};  // the one bot that has it; otherwise all but `random` do
  bool whole = false;

  [[nodiscard]] constexpr bool counts_for(std::string_view bot) const {
    return only_of.empty() ? bot != "random" : bot == only_of;
  }
};

inline constexpr auto weight_table = std::to_array<WeightInfo>({
    {"damage", "Damage", "registers", &BotWeights::damage, 0, 5,
     "What the first point of damage costs. Each further one costs more."},
    {"life", "A life", "registers", &BotWeights::life, 0, 50,
     "What being destroyed costs, beyond the way back from the archive."},
    {"last_life", "The last life", "registers", &BotWeights::last_life, 0, 200,
     "The same when it would be out of the match."},
    {"repair", "Repairs", "", &BotWeights::repair, 0, 3,
     "What mending damage is worth, as a multiple of what that damage costs."},
    {"option_card", "An option card", "registers", &BotWeights::option_card, 0, 10,
     "What a card from a double wrench is worth."},
    {"power_down", "Powering down", "registers", &BotWeights::power_down, 0, 20,
     "What a round without cards costs."},
    {"new_hand", "A new hand", "registers", &BotWeights::new_hand, -5, 5,
     "With Recompile, it draws again if its best program gains less than this."},
    {"rivals", "Rivals", "", &BotWeights::rivals, 0, 3,
     "What setting the rivals back is worth, as a multiple of its own gain.", "planner"},
    {"candidates", "Candidates", "programs", &BotWeights::candidates, 1, 32,
     "The most programs that it tries against the rivals.", "planner", true},
    {"guesses", "Guesses", "hands", &BotWeights::guesses, 0, 96,
     "How many hands it guesses, shared among its rivals. With none it plans as if it were alone.",
     "planner", true},
    {"belt_bias", "Belt bias", "", &BotWeights::belt_bias, 0, 10,
     "How much more the field that a belt leads to counts in the potential. An express belt has "
     "twice the bias.",
     "potential"},
    {"steepness", "Steepness", "registers", &BotWeights::steepness, 0.5F, 20,
     "What one unit of the field's height costs.", "potential"},
    {"turning", "Turning", "registers", &BotWeights::turning, 0, 10,
     "What each quarter turn away from the steepest descent costs.", "potential"},
});

// Throws std::invalid_argument for an unknown name or a value out of range.
void apply_setting(BotWeights& weights, const Setting& setting);

// From a TOML file, in which any may be left out. Throws std::invalid_argument.
BotWeights load_weights(const std::string& file);
void save_weights(const std::string& file, const BotWeights& weights);

}  // namespace rally
