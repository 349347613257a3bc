// The factory town on the horizon, which only a low camera sees. It fades into `backdrop` above
// and below, so that the rest of the background is a plain clear.
#pragma once

#include "viewer/scene/canvas.hpp"
#include "viewer/scene/quads.hpp"

namespace rally {

// A quarter of the way round. Its ends meet up.
Canvas horizon_picture();

// A ring about the eye, for `view_from_afar`.
Quads horizon_quads();

// Shows what is about the origin as if it were about the eye, and behind all else.
View view_from_afar(const View& view);

bool sees_horizon(const View& view);

}  // namespace rally
