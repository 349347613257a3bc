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
  power,    // once, before the deal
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
  slide,
  portal,
  beam,  // a pressure or tractor beam, or a turbo blaster
  gear,
  crusher,
  laser,
  ram,
  flamer,
  checkpoint,
  arm,
  interference,  // radio control or a scrambler has struck, or a scrambled card is played
  choice,        // its player's, made while programming
  recompile,     // the same, with the damage for a new hand
  end_of_round,
  option_card,
  power,
  entry,
  restore,
};

// It takes a robot from one field to another.
constexpr bool is_travel(Cause cause) {
  return cause <= Cause::beam;
}

}  // namespace rally
