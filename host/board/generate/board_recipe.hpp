// What the board generator is asked for.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

namespace rally {

// In the order in which they are placed.
enum class Ingredient {
  express,
  belts,
  pits,
  oil,
  gears,
  repairs,
  crushers,
  flamers,
  portals,
  lasers,
  pushers,
  doors,
  walls,
};

struct IngredientInfo {
  const char* word;  // of its option
  std::string_view label;
  double usual_percent;
  double most_percent;
};

// By `Ingredient`. A density counts elements for each hundred fields.
inline constexpr auto ingredients = std::to_array<IngredientInfo>({
    {"express", "Express belts", 12, 40},
    {"belts", "Belts", 18, 40},
    {"pits", "Pits", 4, 30},
    {"oil", "Oil", 0, 20},
    {"gears", "Gears", 3, 20},
    {"repairs", "Repair fields", 3, 10},
    {"crushers", "Crushers", 0, 10},
    {"flamers", "Flamers", 0, 10},
    {"portals", "Portals", 0, 10},
    {"lasers", "Lasers", 2.5, 10},
    {"pushers", "Pushers", 1.5, 10},
    {"doors", "Doors", 0, 10},
    {"walls", "Walls", 14, 40},
});

using Densities = std::array<double, ingredients.size()>;

constexpr Densities usual_densities() {
  Densities densities{};
  for (std::size_t kind = 0; kind < ingredients.size(); ++kind) {
    densities[kind] = ingredients[kind].usual_percent;
  }
  return densities;
}

inline constexpr int min_generated_side = 3;
inline constexpr int usual_board_side = 12;

struct BoardRecipe {
  std::uint64_t seed = 1;
  // In fields. With 0 for both the board is 12x12, or has the shape of its picture.
  int width = 0;
  int height = 0;
  Densities percent = usual_densities();
  int checkpoints = 3;
  int docks = 8;
  std::string picture;  // a file in which dark is pit, in place of the density of pits
};

}  // namespace rally
