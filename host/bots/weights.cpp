#include "host/bots/weights.hpp"

#include <fmt/core.h>

#include <vector>

#include "host/files/input.hpp"
#include "host/files/replace_file.hpp"
#include "host/parameters/settings_file.hpp"

namespace rally {

void apply_setting(BotWeights& weights, const Setting& setting) {
  std::vector<std::string_view> names;
  for (const WeightInfo& weight : weight_table) {
    if (setting.name == weight.name) {
      weights.*weight.value = static_cast<float>(
          weight.whole ? setting.whole_number_within(static_cast<int>(weight.minimum),
                                                     static_cast<int>(weight.maximum))
                       : setting.number_within(weight.minimum, weight.maximum));
      return;
    }
    names.emplace_back(weight.name);
  }
  refuse_unknown_name(setting.name, names);
}

BotWeights load_weights(const std::string& file) {
  BotWeights weights;
  read_settings(file, [&weights](const Setting& setting) { apply_setting(weights, setting); });
  return weights;
}

void save_weights(const std::string& file, const BotWeights& weights) {
  std::string text = settings_heading("The weights of a rallytwin bot.");
  for (const WeightInfo& weight : weight_table) {
    text += explained_setting(
        weight.name, fmt::format("{}", weights.*weight.value),
        trimmed(fmt::format("{} to {} {}", weight.minimum, weight.maximum, weight.unit)),
        weight.help);
  }
  replace_file(file, text);
}

}  // namespace rally
