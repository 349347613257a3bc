#include "viewer/scene/heat_map.hpp"

#include <algorithm>
#include <cmath>

#include "host/measure/measure_page.hpp"
#include "viewer/scene/heat_colors.hpp"

namespace rally {
namespace {

// Nothing for a field that stays bare.
std::optional<double> heat_of(const FieldTally& field, HeatMap heat) {
  if (heat == HeatMap::visits && field.visits > 0) {
    return field.visits;
  }
  if (heat == HeatMap::damage && field.damage > 0) {
    return field.damage;
  }
  // The sum would only show where robots drive most, and not where the floor misleads them.
  if (heat == HeatMap::correction && field.moves > 0) {
    return 1.0 * field.corrected_steps / field.moves;
  }
  return std::nullopt;
}

}  // namespace

double heat_top(const MatchTally& tally, HeatMap heat) {
  double greatest = 4;
  for (const FieldTally& field : tally.fields) {
    greatest = std::max(greatest, heat_of(field, heat).value_or(0));
  }
  const double step = std::max(2.0, std::pow(10, std::floor(std::log10(greatest / 3))));
  return std::ceil(greatest / step) * step;
}

// The darkest colours would be lost on the floor.
std::uint32_t floor_heat_color(double share) {
  return heat_color(std::lerp(0.18, 1.0, share));
}

const MatchTally* tally_of(const Snapshot& snapshot) {
  return snapshot.measures ? snapshot.measures->tally.get() : nullptr;
}

void add_heat_map(Sprites& sprites, const Snapshot& snapshot, HeatMap heat) {
  const MatchTally* tally = tally_of(snapshot);
  if (tally == nullptr || heat == HeatMap::none) {
    return;
  }
  const Board& board = *snapshot.state.board;
  const double top = heat_top(*tally, heat);
  for (const FieldTally& field : tally->fields) {
    const std::optional<double> value = heat_of(field, heat);
    if (value && (board.field(field.at) != nullptr || tile_of(field.at) == board.parking)) {
      const auto share = static_cast<float>(*value / top);
      const Field* floor = board.field(field.at);
      const bool pit = floor != nullptr && floor->floor == Floor::pit;
      const float reach_mm =
          half_field_mm * std::lerp(0.45F, pit ? 0.55F : 0.94F, std::sqrt(share));
      // On a dark ground, since a middling colour is as bright as the floor. A pit is one already.
      if (!pit) {
        sprites.plate(area_of(field.at), ink * 0.85F);
      }
      sprites.plate(Area::around(centre_of(field.at), glm::vec2(reach_mm)),
                    rgb(floor_heat_color(share)));
    }
  }
}

}  // namespace rally
