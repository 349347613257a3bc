#include "viewer/panels/view/scoreboard.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "host/telemetry/names.hpp"
#include "host/telemetry/seat_colors.hpp"
#include "viewer/panels/icons.hpp"
#include "viewer/panels/player_tags.hpp"
#include "viewer/panels/program_card.hpp"
#include "viewer/panels/widgets.hpp"

namespace rally {
namespace {

constexpr float widest_plate = 320;
constexpr float roomy_plate = 250;
constexpr float gap = 6;

void counts(Pane& pane, Rect line, const BoardState& state, Seat seat, Font font) {
  const Robot& robot = state.robots[seat];
  const auto count = [&](float share, const char* icon, bool lit, Rgb color,
                         const std::string& value) {
    icon_text(pane, line.cut_left(line.width * share), icon, lit ? color : palette::faint, value,
              {font});
  };
  count(0.42F, icon::flag, robot.checkpoints > 0, palette::good,
        fmt::format("{}/{}", robot.checkpoints, state.checkpoints_to_win()));
  count(0.52F, icon::bolt, robot.damage > 0, palette::warning, std::to_string(robot.damage));
  count(1, icon::heart, robot.lives > 0, palette::bad, std::to_string(robot.lives));
}

void plate(Pane& pane, const Rect& rect, const BoardState& state, const Placing& placing) {
  const Seat seat = placing.seat;
  const Fate fate = fate_of(state, seat);
  const bool roomy = rect.width >= roomy_plate;
  pane.fill(rect, palette::surface, 8);
  if (fate == Fate::winner) {
    pane.outline(rect, palette::gold, 8, 2);
  }
  Rect rest = rect.inset(roomy ? 12 : 8, 5);
  if (roomy) {
    const Rect card = rest.cut_right(42, 10);
    if (state.progress.phase == Phase::running) {
      const int number = std::min(state.progress.registers_done + 1, registers_per_round);
      program_card(pane, card, card_slot(state, seat, number), seat_colors[seat]);
    }
  }
  Rect top = rest.cut_top(rest.height / 2 + 2);
  seat_badge(pane, top.cut_left(24, 6).middle(24, 24), seat, fate == Fate::out);
  constexpr std::array ordinals{"1st", "2nd", "3rd", "4th", "5th", "6th", "7th", "8th"};
  if (std::ranges::any_of(state.robots, &Robot::checkpoints)) {
    pane.text(top.cut_right(26, 2), ordinals[placing.place - 1],
              {Font::small, placing.place == 1 ? palette::gold : palette::muted, Align::right});
  }
  if (const auto tag = activity_tag(state, seat)) {
    pane.text(top.cut_right(18), tag->icon, {Font::body, tag->color, Align::centre});
  }
  pane.text(
      top, player_name(state.lineup, seat),
      {roomy ? Font::strong : Font::body, fate == Fate::out ? palette::muted : palette::text});
  counts(pane, rest, state, seat, roomy ? Font::strong : Font::small);
}

}  // namespace

void scoreboard(Pane& pane, const BoardState& state) {
  pane.fill(pane.area().cut_top(1), palette::raised);
  const std::vector<Placing> places = ranking(state);
  const auto count = static_cast<int>(places.size());
  const Rect all = pane.area().inset(10, 8);
  const Rect row = all.middle(std::min(all.width, widest_plate * count), all.height);
  for (int number = 0; number < count; ++number) {
    plate(pane, row.column(number, count, gap), state, places[number]);
  }
}

}  // namespace rally
