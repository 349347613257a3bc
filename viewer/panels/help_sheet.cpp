#include "viewer/panels/help_sheet.hpp"

#include "viewer/panels/icons.hpp"
#include "viewer/panels/widgets.hpp"

namespace rally {
namespace {

struct Control {
  const char* input;
  const char* effect;
};

constexpr std::array time_controls{
    Control{"Space", "Play or pause"},       Control{"Left, Right", "Step by register"},
    Control{"With Shift", "Step by move"},   Control{"PgUp, PgDn", "Step by round"},
    Control{"Up, Down", "Faster, slower"},   Control{"Home", "To the start"},
    Control{"End", "To the end, or to now"}, Control{"Ctrl+N", "New match"}};

constexpr std::array view_controls{Control{"Drag", "Circle the board"},
                                   Control{"Right drag", "Slide the board"},
                                   Control{"Wheel", "Zoom"},
                                   Control{"R", "Reset the view"},
                                   Control{"T", "Trails"},
                                   Control{"P", "Paths ahead"},
                                   Control{"Tab", "Players, log or tuning"},
                                   Control{"W", "The next workspace"}};

constexpr std::array card_controls{Control{"1 to 9, 0, -", "Place a card"},
                                   Control{"Backspace", "Take it back"},
                                   Control{"Delete", "Take all back"},
                                   Control{"Left, Right", "Choose a register"},
                                   Control{"F", "Facing"},
                                   Control{"D", "Power down"},
                                   Control{"U", "Free register first"},
                                   Control{"Enter", "Confirm"}};

constexpr std::array option_controls{
    Control{"M", "Use on the register"}, Control{"O", "Choose a card"},
    Control{"X", "Switch it on or off"}, Control{"Y", "Trade it for damage"},
    Control{"G", "Lose it first"},       Control{"N, N", "New hand"},
    Control{"A", "Radio target"},        Control{"E", "Repair or option card"}};

constexpr std::array seat_controls{Control{"S", "Show my cards"},
                                   Control{"C", "Cover them"},
                                   Control{"N", "Someone else first"},
                                   Control{"V", "Watch the last round"},
                                   Control{"Q, Q", "Leave"},
                                   Control{"B", "Come back"},
                                   Control{"Drag", "Circle the board"},
                                   Control{"Wheel", "Zoom"}};

void control_list(Pane& pane, Rect rect, const char* heading, std::span<const Control> controls,
                  float key_width = 84) {
  caption(pane, rect.cut_top(24, 2), heading);
  for (const Control& control : controls) {
    Rect row = rect.cut_top(24, 6);
    const Rect key = row.cut_left(key_width, 12);
    pane.fill(key, palette::raised, 5);
    pane.text(key, control.input, {Font::small, palette::text, Align::centre});
    pane.text(row, control.effect, {Font::small, palette::paper});
  }
}

}  // namespace

bool help_sheet(Pane& pane, bool programming) {
  const Rect sheet = pane.area().middle(programming ? 740 : 560, 342);
  pane.fill(sheet, palette::panel, 10);
  pane.outline(sheet, palette::faint, 10);
  Rect rest = sheet.inset(24, 18);
  Rect top = rest.cut_top(28, 12);
  const bool closed = button(pane, top.cut_right(28),
                             {.name = "close help", .icon = icon::close, .tip = "Close (Esc)"});
  pane.text(top, "Keys and mouse", {Font::strong});
  if (programming) {
    control_list(pane, rest.cut_left(240, 12), "PROGRAM", card_controls);
    control_list(pane, rest.column(0, 2, 12), "OPTION CARDS", option_controls, 48);
    control_list(pane, rest.column(1, 2, 12), "AT THE PC", seat_controls, 48);
  } else {
    control_list(pane, rest.column(0, 2, 16), "TIME", time_controls);
    control_list(pane, rest.column(1, 2, 16), "VIEW", view_controls);
  }
  return closed;
}

}  // namespace rally
