// The peer of the render benchmarks: a plain board in OpenSceneGraph, merged by its optimiser and
// with its shadow map. It has textured fields, 60 walls to 144 of them, robots of 2,048 triangles
// and one light.
#pragma once

#include <memory>

#include "tests/bench/render_subject.hpp"

namespace rally {

// `distance_mm` is from the camera to the middle of the board.
std::unique_ptr<RenderSubject> open_osg_board(int side_fields, double distance_mm);

}  // namespace rally
