// Our side of the render benchmarks: the board "foundry" in mid-round, as the viewer shows it at
// its default zoom but without panels.
#pragma once

#include <memory>

#include "tests/bench/render_subject.hpp"

namespace rally {

std::unique_ptr<RenderSubject> open_our_board();

}  // namespace rally
