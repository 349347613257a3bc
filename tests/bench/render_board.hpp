// Our side of the render benchmarks: the board "foundry" in mid-round, as the viewer shows it at
// its default zoom but without panels.
#pragma once

#include <memory>

#include "tests/bench/render_subject.hpp"

namespace rally {

// A larger board than 12x12 is "foundry" over and over.
std::unique_ptr<RenderSubject> open_our_board(int side_fields);

}  // namespace rally
