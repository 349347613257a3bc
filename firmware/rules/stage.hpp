// The parts of a register and of a round, and the reasons for which a robot changes.
#pragma once

#include <array>
#include <cstdint>

namespace rally {

enum class Stage : std::uint8_t {
  cards,
  express_belts,
  belts,
  pushers,
  gears,
  crushers,
  pressure_beams,
  tractor_beams,
  lasers,
  flamers,
  checkpoints,
  repairs,  // once, after the fifth register; also takes the lives of the destroyed
};

// What follows the cards in every register.
inline constexpr auto factory_stages =
    std::to_array({Stage::express_belts, Stage::belts, Stage::pushers, Stage::gears,
                   Stage::crushers, Stage::pressure_beams, Stage::tractor_beams, Stage::lasers,
                   Stage::flamers, Stage::checkpoints});

enum class Cause : std::uint8_t {
  card,
  pushed,
  belt,
  pusher,
  gear,
  slide,
  portal,
  beam,  // a pressure or tractor beam
  crusher,
  laser,
  ram,
  flamer,
  checkpoint,
  end_of_round,
  entry,
  restore,
};

}  // namespace rally
