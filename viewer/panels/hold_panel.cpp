#include "viewer/panels/hold_panel.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "host/telemetry/names.hpp"
#include "viewer/panels/icons.hpp"
#include "viewer/panels/playback.hpp"
#include "viewer/panels/widgets.hpp"

namespace rally {
namespace {

constexpr int columns = 4;
constexpr float banner_width = 700;
constexpr float heading_height = 42;
constexpr float row_height = 34;
constexpr float row_gap = 6;
constexpr float right_tools_width = 220;  // Referee, Reset view and Keys
constexpr float padding = 12;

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
  rect = rect.inset(6, 5);
  if (snapshot.source == Source::twin) {
    const std::string tip = fmt::format("The twin's hand gives {} a full cell",
                                        player_name(snapshot.state.lineup, seat));
    const Button swap{.name = "swap battery",
                      .number = seat,
                      .label = "Swap",
                      .tip = tip,
                      .look = battery.low() ? Look::caution : Look::framed,
                      .enabled = is_live(snapshot) && !robot.trip && battery.known()};
    if (button(pane, rect.cut_right(54), swap)) {
      send(command::SwapBattery{seat});
    }
  }
  seat_badge(pane, rect.cut_left(22, 8).middle(22, 22), seat);
  pane.text(rect, battery.known() ? fmt::format("{:.2f} V", battery.millivolts() / 1000.0) : "–",
            {Font::body, battery.low() ? palette::bad : palette::text});
}

void banner_heading(Pane& pane, Rect rect, const Snapshot& snapshot, const CommandSink& send) {
  const Button resume{.name = "resume",
                      .label = "Resume",
                      .tip = is_live(snapshot) ? "Once all hands are clear of the board"
                                               : "Go to now to release the robots",
                      .look = Look::primary,
                      .enabled = is_live(snapshot)};
  if (snapshot.tunable && button(pane, rect.cut_right(96, padding).middle(96, 32), resume)) {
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

void held_banner(Pane& pane, Rect free, const Snapshot& snapshot, const CommandSink& send) {
  const std::vector<Seat> seats = found_robots(snapshot.state);
  const int rows = (static_cast<int>(seats.size()) + columns - 1) / columns;
  const float height = 2 * padding + heading_height + rows * (row_gap + row_height);
  const Rect plate = free.cut_top(height).middle(banner_width, height);
  pane.fill(plate, palette::panel, 8);
  pane.outline(plate, palette::warning, 8);
  Rect rest = plate.inset(padding, padding);
  banner_heading(pane, rest.cut_top(heading_height, row_gap), snapshot, send);
  Rect row;
  for (int number = 0; number < static_cast<int>(seats.size()); ++number) {
    row = number % columns == 0 ? rest.cut_top(row_height, row_gap) : row;
    battery_cell(pane, row.column(number % columns, columns, row_gap), snapshot, seats[number],
                 send);
  }
}

}  // namespace

// To the right, since the far corner of the board reaches up into the middle.
Rect hold_button_place(const Pane& pane) {
  Rect row = pane.area().inset(16, 12).cut_top(28);
  row.cut_right(right_tools_width);
  return row.cut_right(144);
}

void hold_panel(Pane& pane, const Snapshot& snapshot, const CommandSink& send) {
  if (snapshot.flag_registration.running() || !snapshot.flag_registration.problem.empty()) {
    return;  // its card lies here
  }
  Rect free = pane.area().inset(16, 12);
  const Rect place = hold_button_place(pane);
  free.cut_top(place.height, 8);
  const Button hold{.name = "hold",
                    .icon = icon::hand,
                    .label = "Hold the robots",
                    .tip = "Stops them for every player, to swap a battery",
                    .look = Look::framed};
  if (snapshot.state.held) {
    held_banner(pane, free, snapshot, send);
  } else if (snapshot.tunable && snapshot.state.board && button(pane, place, hold)) {
    send(command::Hold{true});
  }
}

}  // namespace rally
