// Lines that a pane draws over the 3D view that fills it, as if they lay on the floor.
#pragma once

#include <initializer_list>

#include "viewer/panels/pane.hpp"
#include "viewer/scene/view.hpp"

namespace rally {

// Between a pane's points and the spots of `View::on_screen`.
Spot spot_in(const Rect& area, glm::vec2 seen);
glm::vec2 seen_at(const Rect& area, Spot spot);

// With a dark rim, to be seen on any floor. What lies behind the camera is left out.
void floor_line(Pane& pane, const View& view, std::initializer_list<glm::vec2> places, Rgb color);
void floor_outline(Pane& pane, const View& view, const Area& area, Rgb color);

}  // namespace rally
