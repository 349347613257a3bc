// The list of keys and mouse gestures, laid over the 3D view.
#pragma once

#include "viewer/panels/pane.hpp"

namespace rally {

// True when the user closes it.
bool help_sheet(Pane& pane);

}  // namespace rally
