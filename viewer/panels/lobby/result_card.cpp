#include "viewer/panels/lobby/result_card.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <glm/ext/matrix_transform.hpp>

#include "host/telemetry/names.hpp"
#include "host/telemetry/seat_colors.hpp"
#include "viewer/panels/icons.hpp"
#include "viewer/panels/standing.hpp"
#include "viewer/panels/view/floor_marks.hpp"
#include "viewer/panels/widgets.hpp"
#include "viewer/panels/wording.hpp"

namespace rally {
namespace {

constexpr float plain_width = 380;
constexpr float ballot_width = 184;
constexpr float top_height = 78;
constexpr float row_pitch = 32;
constexpr float foot_height = 28;

Rect card_place(const BoardState& state) {
  const bool voting = state.lineup.attendance.voting;
  return {result_corner.x, result_corner.y, plain_width + (voting ? ballot_width - 60 : 0),
          top_height + row_pitch * seats_in_match(state).size() + (voting ? foot_height : 0) + 12};
}

void headline(Pane& pane, Rect rect, const BoardState& state, Rgb color) {
  const Rect emblem = rect.cut_left(44, 12).middle(44, 44);
  pane.fill(emblem, color, 8);
  pane.text(emblem, icon::trophy, {Font::large, palette::panel, Align::centre});
  pane.text(rect.cut_top(32), status_of(state).headline, {Font::large});
  pane.text(rect, finish_text(state), {Font::small, palette::paper});
}

void vote_buttons(Pane& pane, Rect rect, Seat seat, const CommandSink& send) {
  if (button(pane, rect.cut_left(90, 6),
             {.name = "again", .number = seat, .label = "Play again", .look = Look::primary})) {
    send(command::Act{seat, seat_action::Vote{true}});
  }
  if (button(pane, rect,
             {.name = "enough", .number = seat, .label = "No thanks", .look = Look::framed})) {
    send(command::Act{seat, seat_action::Vote{false}});
  }
}

void ballot(Pane& pane, const Rect& rect, const Snapshot& snapshot, Seat seat,
            const CommandSink& send) {
  const Attendance& attendance = snapshot.state.lineup.attendance;
  const auto own = std::ranges::find(snapshot.own_seats, seat, &OwnSeat::seat);
  if (own != snapshot.own_seats.end() && own->may_vote) {
    vote_buttons(pane, rect, seat, send);
  } else if (attendance.ready.has(seat)) {
    icon_text(pane, rect, icon::check, palette::good, "Plays again",
              {Font::small, palette::good, Align::centre});
  } else if (undecided(attendance).has(seat)) {
    pane.text(rect, "Deciding…", {Font::small, palette::muted, Align::centre});
  }
}

void place_row(Pane& pane, Rect rect, const BoardState& state, const Placing& placing) {
  const Robot& robot = state.robots[placing.seat];
  const bool won = state.progress.winner == placing.seat;
  pane.text(rect.cut_left(22, 4), fmt::format("{}.", placing.place),
            {Font::strong, won ? palette::gold : palette::muted});
  seat_badge(pane, rect.cut_left(20, 8), placing.seat);
  icon_text(pane, rect.cut_right(34), icon::heart, robot.lives > 0 ? palette::bad : palette::faint,
            std::to_string(robot.lives), {Font::small});
  icon_text(pane, rect.cut_right(58), icon::flag, palette::good,
            fmt::format("{}/{}", robot.checkpoints, state.checkpoints_to_win()), {Font::small});
  pane.text(rect, player_name(state.lineup, placing.seat), {won ? Font::strong : Font::body});
}

}  // namespace

bool has_result(const BoardState& state) {
  return state.current && state.progress.phase == Phase::finished;
}

Rect result_card(Pane& pane, const Snapshot& snapshot, const CommandSink& send) {
  const BoardState& state = snapshot.state;
  const bool voting = state.lineup.attendance.voting;
  const Rect card = card_place(state);
  const Rgb color = state.progress.winner ? seat_colors[*state.progress.winner] : palette::muted;
  pane.fill(card, palette::panel, 10);
  pane.outline(card, color, 10);

  Rect rest = card.inset(16, 12);
  headline(pane, rest.cut_top(top_height - 24, 12), state, color);
  for (const Placing& placing : ranking(state)) {
    pane.fill({rest.x, rest.y, rest.width, 1}, palette::surface);
    Rect row = rest.cut_top(row_pitch).inset(0, 3);
    if (voting) {
      ballot(pane, row.cut_right(ballot_width, 8), snapshot, placing.seat, send);
    }
    place_row(pane, row, state, placing);
  }
  if (voting) {
    pane.text(rest.cut_top(foot_height), "There is another match if everyone agrees.",
              {Font::small, palette::muted});
  }
  return card;
}

View beside_result(View view, const Rect& place, const BoardState& state) {
  if (!has_result(state) || !state.progress.winner) {
    return view;
  }
  const auto seen = view.in_front({centre_of(state.robots[*state.progress.winner].at), 0});
  if (!seen || seen->x < -1 || seen->y > 1) {
    return view;
  }
  const Spot foot = spot_in(place, *seen);
  const Rect card = card_place(state);
  const float field = std::min(field_side_mm * place.height / view.height_mm, 100.0F);
  // It lets go by degrees below the card, so that the picture does not jump as the camera circles.
  const float free_from = card.bottom() + 2 * field;
  const float share = 1 - glm::smoothstep(free_from, free_from + 2 * field, foot.y);
  const float way = share * std::max(card.right() + field - foot.x, 0.0F);
  view.table_to_clip =
      glm::translate(glm::mat4(1), {2 * way / place.width, 0, 0}) * view.table_to_clip;
  return view;
}

}  // namespace rally
