// The list of keys and mouse gestures, laid over the 3D view.
#pragma once

#include "viewer/panels/pane.hpp"

namespace rally {

// True when the user closes it. While `programming`, it lists the keys for that.
bool help_sheet(Pane& pane, bool programming);

}  // namespace rally
