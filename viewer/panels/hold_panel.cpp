#include "viewer/panels/hold_panel.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "host/telemetry/names.hpp"
#include "viewer/panels/icons.hpp"
#include "viewer/panels/playback.hpp"
#include "viewer/panels/view/view_bar.hpp"
#include "viewer/panels/widgets.hpp"
#include "viewer/panels/wording.hpp"

namespace rally {
namespace {

constexpr float least_cell_width = 144;
constexpr float greatest_cell_width = 190;
constexpr float hold_heading_height = 42;
constexpr float hold_row_height = 32;
constexpr float hold_row_gap = 4;
constexpr float hold_padding = 10;

std::vector<Seat> found_robots(const BoardState& state) {
  std::vector<Seat> seats;
  for (const Seat seat : all_seats) {
    if (state.table[seat].found) {
      seats.push_back(seat);
    }
  }
  return seats;
}

// What is done to a board must not be decided from its past.
bool is_live(const Snapshot& snapshot) {
  return snapshot.tunable && !is_behind(snapshot);
}

bool any_drives(const BoardState& state) {
  return std::ranges::any_of(state.table,
                             [](const TableRobot& robot) { return robot.trip && !robot.lost; });
}

void battery_cell(Pane& pane, Rect rect, const Snapshot& snapshot, Seat seat,
                  const CommandSink& send) {
  const TableRobot& robot = snapshot.state.table[seat];
  const BatteryLevel battery = robot.status.battery;
  pane.fill(rect, palette::surface, 6);
  rect = rect.inset(6, 4);
  if (snapshot.faults_in_force) {
    const std::string tip = fmt::format("The twin's hand gives {} a full cell",
                                        player_name(snapshot.state.lineup, seat));
    const Button swap{.name = "swap battery",
                      .number = seat,
                      .label = "Swap",
                      .tip = tip,
                      .look = battery.low() ? Look::caution : Look::framed,
                      .enabled = is_live(snapshot) && !robot.trip && battery.known()};
    if (button(pane, rect.cut_right(50), swap)) {
      send(command::SwapBattery{seat});
    }
  }
  seat_badge(pane, rect.cut_left(22, 8).middle(22, 22), seat);
  pane.text(rect, volts_text(battery), {Font::body, battery.low() ? palette::bad : palette::text});
}

void banner_heading(Pane& pane, Rect rect, const Snapshot& snapshot, const CommandSink& send) {
  const Button resume{.name = "resume",
                      .label = "Resume",
                      .tip = is_live(snapshot) ? "Once all hands are clear of the board"
                                               : "Go to now to release the robots",
                      .look = Look::primary,
                      .enabled = is_live(snapshot)};
  if (snapshot.tunable && button(pane, rect.cut_right(96, hold_padding).middle(96, 32), resume)) {
    send(command::Hold{false});
  }
  pane.text(rect.cut_left(36, 8), icon::hand, {Font::large, palette::warning, Align::centre});
  const bool driving = any_drives(snapshot.state);
  pane.text(rect.cut_top(22), driving ? "The robots are stopping" : "The robots are held",
            {Font::strong});
  pane.text(rect,
            driving ? "Each ends its trip first. Keep your hands clear."
                    : "Lift a robot, swap its cell, and put it back on its field, facing any way.",
            {Font::body, palette::paper});
}

}  // namespace

void hold_button(Pane& bar, Rect& row, const Snapshot& snapshot, const CommandSink& send) {
  if (snapshot.tunable && snapshot.state.board && !snapshot.state.held &&
      !snapshot.flag_registration.running() &&
      bar_button(bar, row,
                 {.name = "hold",
                  .icon = icon::hand,
                  .label = "Hold the robots",
                  .tip = "Stops them for every player, to swap a battery"})) {
    send(command::Hold{true});
  }
}

void hold_banner(const Theme& theme, Rect& view, const Snapshot& snapshot,
                 const CommandSink& send) {
  if (!snapshot.state.held) {
    return;
  }
  const std::vector<Seat> seats = found_robots(snapshot.state);
  const int count = static_cast<int>(seats.size());
  const bool one_row = count * least_cell_width <= view.width - 2 * hold_padding;
  const int rows = one_row ? std::min(count, 1) : 2;
  const int columns = one_row ? count : (count + 1) / 2;
  Pane pane(theme, "held",
            view.cut_top(14 + hold_heading_height + rows * (hold_row_gap + hold_row_height)));
  pane.fill(pane.area(), mixed(palette::panel, palette::warning, 0.06F));
  pane.fill(pane.area().cut_bottom(1), palette::warning);
  Rect rest = pane.area().inset(hold_padding, 6);
  banner_heading(pane, rest.cut_top(hold_heading_height, hold_row_gap), snapshot, send);
  rest.width = std::min(rest.width, columns * greatest_cell_width);
  Rect row;
  for (int number = 0; number < count; ++number) {
    row = number % columns == 0 ? rest.cut_top(hold_row_height, hold_row_gap) : row;
    battery_cell(pane, row.column(number % columns, columns, hold_row_gap), snapshot, seats[number],
                 send);
  }
}

}  // namespace rally
