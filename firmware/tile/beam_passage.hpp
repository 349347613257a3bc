// How the light of the board's lasers passes one field, for the tiles' LEDs and for pictures of
// them.
#pragma once

#include "firmware/rules/field.hpp"

namespace rally {

struct BeamPassage {
  bool lit = false;      // the field's two navigation LEDs along the beam
  bool goes_on = false;  // into the next field
};

// With register 0 every door is shut.
constexpr bool stops_light(const Edge& edge, int register_number) {
  return register_number == 0 ? edge.solid() || edge.door.any() : edge.blocks(register_number);
}

// `arriving` says that a beam comes from the field before; a laser mounted here needs none. The
// LEDs under a robot stay dark: nobody but the robot would see them.
constexpr BeamPassage beam_passage(const Field& field, Direction direction, bool arriving,
                                   bool occupied, int register_number) {
  const Edge& near_edge = field.edge(opposite(direction));
  const bool enters = near_edge.beams > 0 || (arriving && !stops_light(near_edge, register_number));
  const bool lit = enters && !occupied;
  return {lit, lit && !stops_light(field.edge(direction), register_number)};
}

}  // namespace rally
