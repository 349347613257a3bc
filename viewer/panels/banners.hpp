// Shows the open notices along the bottom of the 3D view.
#pragma once

#include "viewer/panels/notices.hpp"
#include "viewer/panels/pane.hpp"

namespace rally {

void banners(Pane& pane, const Snapshot& snapshot, NoticeBoard& notices);

}  // namespace rally
