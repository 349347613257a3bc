#include "viewer/panels/help_sheet.hpp"

#include "viewer/panels/icons.hpp"
#include "viewer/panels/widgets.hpp"

namespace rally {
namespace {

struct Control {
  const char* input;
  const char* effect;
};

constexpr std::array time_controls{Control{"Space", "Play or pause"},
                                   Control{"Left", "Previous register"},
                                   Control{"Right", "Next register"},
                                   Control{"Up", "Faster"},
                                   Control{"Down", "Slower"},
                                   Control{"Home", "To the start"},
                                   Control{"End", "To the end, or to now"}};

constexpr std::array view_controls{Control{"Drag", "Circle the board"},
                                   Control{"Right drag", "Slide the board"},
                                   Control{"Wheel", "Zoom"},
                                   Control{"R", "Reset the view"},
                                   Control{"T", "Trails"},
                                   Control{"P", "Paths ahead"},
                                   Control{"Tab", "Players, log or tuning"},
                                   Control{"W", "The other workspace"}};

void control_list(Pane& pane, Rect rect, const char* heading, std::span<const Control> controls) {
  caption(pane, rect.cut_top(24, 2), heading);
  for (const Control& control : controls) {
    Rect row = rect.cut_top(24, 6);
    const Rect key = row.cut_left(84, 12);
    pane.fill(key, palette::raised, 5);
    pane.text(key, control.input, {Font::small, palette::text, Align::centre});
    pane.text(row, control.effect, {Font::small, palette::paper});
  }
}

}  // namespace

bool help_sheet(Pane& pane) {
  const Rect sheet = pane.area().middle(560, 342);
  pane.fill(sheet, palette::panel, 10);
  pane.outline(sheet, palette::faint, 10);
  Rect rest = sheet.inset(24, 18);
  Rect top = rest.cut_top(28, 12);
  const bool closed = button(pane, top.cut_right(28),
                             {.name = "close help", .icon = icon::close, .tip = "Close (Esc)"});
  pane.text(top, "Keys and mouse", {Font::strong});
  control_list(pane, rest.column(0, 2, 16), "TIME", time_controls);
  control_list(pane, rest.column(1, 2, 16), "VIEW", view_controls);
  return closed;
}

}  // namespace rally
