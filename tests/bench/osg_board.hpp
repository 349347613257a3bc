// The peer of `render_12`: a plain board in OpenSceneGraph, merged by its optimiser and with its
// shadow map. It has 12x12 textured fields, 60 walls, robots of 2,048 triangles and one light.
#pragma once

#include <memory>

#include "tests/bench/render_subject.hpp"

namespace rally {

// `distance_mm` is from the camera to the middle of the board.
std::unique_ptr<RenderSubject> open_osg_board(double distance_mm);

}  // namespace rally
