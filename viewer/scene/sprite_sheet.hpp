// The small pictures from which moving and glowing things are put together, all on one sheet.
#pragma once

#include <algorithm>

#include "viewer/scene/canvas.hpp"

namespace rally {

// Most are white, and take their colour where they are used. Those with a direction point east.
enum class Sprite {
  glow,
  soft_disc,
  robot_shadow,  // half as long again as wide, with the robot a third of the way along
  soft_bar,
  disc,
  ring,
  streak,  // a line that fades to both sides
  band,    // a line with a dark border
  arrowhead,
  goal,
  cross,
  plus,
  power,
  flame,
  swirl,
  leds_on,
  led_pair_on,
  seam,
  angle_top,  // in the north-east corner of a tile
  chevrons,
  smoke,
  column,  // of light, which fades towards the east
  eye,
  happy_eye,
  digit_1,                               // and so on, to 8
  flag_1 = digit_1 + max_checkpoints,    // likewise
  gear_left = flag_1 + max_checkpoints,  // these two are painted twice as large
  gear_right,
  count,
};

inline Sprite digit_sprite(int number) {
  return static_cast<Sprite>(static_cast<int>(Sprite::digit_1) + number - 1);
}

inline Sprite flag_sprite(int number) {
  return static_cast<Sprite>(static_cast<int>(Sprite::flag_1) + std::min(number, max_checkpoints) -
                             1);
}

// It fills a field round the origin.
void paint_sprite(const Painter& painter, Sprite sprite);

// Each sprite has `side_px` pixels each way.
Canvas sprite_sheet(int side_px);

// In texture coordinates. A sprite is as large as a field when drawn to scale.
Area sprite_area(Sprite sprite);

}  // namespace rally
