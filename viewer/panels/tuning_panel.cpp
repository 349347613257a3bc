#include "viewer/panels/tuning_panel.hpp"

#include <algorithm>

#include "host/telemetry/names.hpp"
#include "viewer/panels/icons.hpp"
#include "viewer/panels/widgets.hpp"

namespace rally {
namespace {

constexpr float tuning_margin = 16;

struct Group {
  ParameterGroup group;
  const char* heading;
  std::optional<Correction> only_for;
  const char* idle_heading = nullptr;
};

constexpr std::array groups{
    Group{ParameterGroup::navigation, "NAVIGATION"},
    Group{ParameterGroup::correction, "CORRECTION"},
    Group{ParameterGroup::tracking, "TRACKING", Correction::tracking, "TRACKING: NOT IN USE"},
    Group{ParameterGroup::classic, "CLASSIC", Correction::classic, "CLASSIC: NOT IN USE"}};

void legend(Pane& pane, const Rect& rect) {
  delivery_text(pane, rect.column(0, 3), Delivery::confirmed, "Confirmed");
  delivery_text(pane, rect.column(1, 3), Delivery::pending, "Pending");
  delivery_text(pane, rect.column(2, 3), Delivery::refused, "Refused");
}

}  // namespace

void robot_picker(Pane& pane, Rect rect, const std::vector<Seat>& seats,
                  std::optional<Seat>& chosen, bool offers_all) {
  const Button all{.name = "all",
                   .label = "All",
                   .tip = "Tune every robot at once",
                   .look = chosen ? Look::framed : Look::selected};
  if (offers_all && button(pane, rect.cut_left(44, 3), all)) {
    chosen.reset();
  }
  for (const Seat seat : seats) {
    if (seat_button(pane, rect.cut_left(30, 3), seat, chosen, seat_names[seat])) {
      chosen = seat;
    }
  }
}

void parameter_list(Pane& pane, Typing& typing, bool enabled,
                    const std::function<Reading(Parameter)>& read,
                    const std::function<void(Parameter, int value, bool goes_on)>& ask) {
  Rect rest = pane.area().inset(tuning_margin, 0);
  const Reading correction = read(Parameter::correction);
  for (const Group& group : groups) {
    const bool idle = group.only_for && !correction.mixed() &&
                      correction.lowest != static_cast<int>(*group.only_for);
    heading(pane, rest.cut_top(28), idle ? group.idle_heading : group.heading);
    for (const Parameter parameter : every_parameter()) {
      if (info(parameter).group != group.group) {
        continue;
      }
      if (const auto asked = parameter_row(pane, rest, dial_of(info(parameter)), read(parameter),
                                           typing, enabled)) {
        ask(parameter, static_cast<int>(asked->value), asked->goes_on);
      }
    }
  }
  pane.extend_to(rest.y + 8);
}

void tuning_panel(const Theme& theme, Rect place, const Snapshot& snapshot, const CommandSink& send,
                  std::optional<Seat>& chosen, Typing& typing) {
  const std::vector<Seat> seats = tuning_seats(snapshot);
  if (chosen && std::ranges::count(seats, *chosen) == 0) {
    chosen.reset();
  }
  {
    Pane top(theme, "tuning robots", place.cut_top(snapshot.tunable ? 78 : 116));
    Rect rest = top.area().inset(tuning_margin, 0);
    rest.cut_top(12);
    robot_picker(top, rest.cut_top(30, 8), seats, chosen);
    if (snapshot.tunable) {
      legend(top, rest.cut_top(22));
    } else {
      remark(top, rest, icon::info, palette::accent, why_not_tunable(snapshot));
    }
  }
  Pane list(theme, "tuning parameters", place, Pane::Scrolling::on);
  parameter_list(
      list, typing, snapshot.tunable,
      [&](Parameter parameter) { return reading_of(snapshot, chosen, parameter); },
      [&](Parameter parameter, int value, bool /*goes_on*/) {
        send(command::SetParameter{chosen, parameter, value});
      });
}

}  // namespace rally
