#include "viewer/panels/tuning_panel.hpp"

#include <algorithm>

#include "host/telemetry/names.hpp"
#include "viewer/panels/icons.hpp"
#include "viewer/panels/parameter_row.hpp"
#include "viewer/panels/widgets.hpp"

namespace rally {
namespace {

constexpr float margin = 16;

struct Group {
  ParameterGroup group;
  const char* heading;
};

constexpr std::array groups{Group{ParameterGroup::navigation, "NAVIGATION"},
                            Group{ParameterGroup::correction, "CORRECTION"}};

void robot_picker(Pane& pane, Rect rect, const std::vector<Seat>& seats,
                  std::optional<Seat>& chosen) {
  const Button all{.name = "all",
                   .label = "All",
                   .tip = "Tune every robot at once",
                   .look = chosen ? Look::framed : Look::selected};
  if (button(pane, rect.cut_left(44, 3), all)) {
    chosen.reset();
  }
  for (const Seat seat : seats) {
    const Rect cell = rect.cut_left(30, 3);
    const Button one{.name = "robot",
                     .number = seat,
                     .tip = seat_names[seat],
                     .look = chosen == seat ? Look::selected : Look::framed};
    if (button(pane, cell, one)) {
      chosen = seat;
    }
    seat_badge(pane, cell.middle(18, 18), seat, chosen && chosen != seat);
  }
}

void legend(Pane& pane, Rect rect) {
  const TextStyle style{Font::small, palette::muted};
  icon_text(pane, rect.cut_left(196), icon::check, palette::good, "Confirmed by the robot", style);
  icon_text(pane, rect, icon::clock, palette::warning, "Pending", style);
}

void reason(Pane& pane, const Rect& rect, const char* words) {
  pane.fill(rect, palette::surface, 6);
  Rect rest = rect.inset(10, 0);
  pane.text(rest.cut_left(14, 8), icon::info, {Font::body, palette::accent});
  const float height = pane.paragraph_height(words, Font::small, rest.width);
  pane.paragraph(rest.middle(rest.width, height), words, Font::small, palette::paper);
}

void parameter_list(Pane& pane, const Snapshot& snapshot, const CommandSink& send,
                    std::optional<Seat> chosen) {
  Rect rest = pane.area().inset(margin, 0);
  for (const Group& group : groups) {
    Rect heading = rest.cut_top(28);
    caption(pane, heading.cut_left(pane.text_width(group.heading, Font::tiny), 8), group.heading);
    pane.fill(heading.middle(heading.width, 1), palette::raised);
    for (std::size_t number = 0; number < parameter_count; ++number) {
      const auto parameter = static_cast<Parameter>(number);
      if (info(parameter).group != group.group) {
        continue;
      }
      const Reading reading = reading_of(snapshot, chosen, parameter);
      const std::optional<int> value =
          parameter_row(pane, rest.cut_top(parameter_row_height(parameter)), parameter, reading,
                        snapshot.tunable);
      if (value) {
        send(command::SetParameter{chosen, parameter, *value});
      }
    }
  }
  pane.extend_to(rest.y + 8);
}

}  // namespace

void tuning_panel(const Theme& theme, Rect place, const Snapshot& snapshot, const CommandSink& send,
                  std::optional<Seat>& chosen) {
  const std::vector<Seat> seats = tuning_seats(snapshot);
  if (chosen && std::ranges::count(seats, *chosen) == 0) {
    chosen.reset();
  }
  {
    Pane top(theme, "tuning robots", place.cut_top(snapshot.tunable ? 78 : 116));
    Rect rest = top.area().inset(margin, 0);
    rest.cut_top(12);
    robot_picker(top, rest.cut_top(30, 8), seats, chosen);
    if (snapshot.tunable) {
      legend(top, rest.cut_top(22));
    } else {
      reason(top, rest.cut_top(60), why_not_tunable(snapshot));
    }
  }
  Pane list(theme, "tuning parameters", place, Pane::Scrolling::on);
  parameter_list(list, snapshot, send, chosen);
}

}  // namespace rally
