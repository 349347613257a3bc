// The edges between panels, which the user drags to resize them. A double click resets one.
#pragma once

#include "viewer/panels/layout.hpp"
#include "viewer/panels/theme.hpp"

namespace rally {

// Along the left edge of the side panel, down to `bottom`.
void side_splitter(const Theme& theme, const Layout& layout, float bottom, LayoutChoice& choice);

// Along the bottom of `above`, and as wide as the view.
void lower_splitter(const Theme& theme, const Layout& layout, const Rect& above,
                    LayoutChoice& choice);

}  // namespace rally
