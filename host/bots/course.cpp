#include "host/bots/course.hpp"

#include <algorithm>

#include "firmware/rules/steps.hpp"
#include "host/board/board_places.hpp"
#include "host/bots/leg_costs.hpp"

namespace rally {

Course::Course(const Board& board, Variants variants)
    : board_(board),
      variants_(variants),
      checkpoints_(board.checkpoints()),
      corner_(origin_of(board)),
      width_(board.tiles_wide() * fields_per_tile_side),
      places_(all_directions.size() * board.tiles_wide() * board.tiles_high() * fields_per_tile),
      forecast_(board),
      passages_(places_ * all_moves.size() * registers_per_round) {
  checkpoints_.resize(variants.checkpoints_to_win(static_cast<int>(checkpoints_.size())));
  for (const Point at : board.field_points()) {
    for (const Edge& edge : board.field(at)->edges) {
      has_doors_ = has_doors_ || edge.door.any();
    }
  }
}

int Course::repairs_on(Point at) const {
  return repairs_of(*board_.field(at));
}

// A door can stop a beam far away.
bool Course::is_timed(Point at) const {
  const Field* field = board_.field(at);
  return has_doors_ ||
         (field != nullptr &&
          (field->active.any() ||
           std::ranges::any_of(field->edges, [](const Edge& edge) { return edge.pusher.any(); })));
}

Course::Remembered Course::work_out(const Position& from, MoveKind move, int register_number) {
  // Touching a checkpoint moves the archive, so one that is off every board shows whether it did.
  constexpr Point nowhere{-128, -128};
  Robot alone{.presence = Presence::playing,
              .at = from.at,
              .facing = from.facing,
              .checkpoints = from.checkpoints,
              .archive = nowhere};
  const Play& play = play_of(move);
  if (play.twist != Twist::none) {
    alone.options.add({option_for(play.twist)});
  }
  forecast_.restore({{alone}, {false, variants_.stand, variants_.course}});
  // The factory does the same after any card, so its part is worked out once for each place.
  const bool is_card = play.action != Action::none;
  if (is_card) {
    forecast_.play(Order{0, play.action, static_cast<std::uint8_t>(register_number), play.twist,
                         play.partner});
  } else {
    forecast_.play_register({}, register_number);
  }
  const Robot& robot = forecast_.robots()[0];
  const auto timed = [this](const Report& change) { return is_timed(change.robot.at); };
  Remembered result{{{robot.at, robot.facing, robot.checkpoints},
                     robot.archive != nowhere ? std::optional(robot.archive) : std::nullopt,
                     robot.damage,
                     !robot.playing()},
                    true,
                    is_timed(from.at) || std::ranges::any_of(forecast_.changes(), timed),
                    from.checkpoints};
  if (Passage& passage = result.passage; is_card && !passage.destroyed && !finished(passage.to)) {
    const Passage factory = this->play(passage.to, plain_move(Action::none), register_number);
    result.timed = result.timed || is_timed(passage.to, plain_move(Action::none));
    passage = {factory.to, factory.archive ? factory.archive : passage.archive,
               static_cast<std::uint8_t>(passage.damage + factory.damage), factory.destroyed};
  }
  return result;
}

// From the last checkpoint backwards, since each leg ends where the next begins.
void Course::find_costs() {
  costs_.resize(checkpoints_.size());
  for (auto taken = static_cast<std::uint8_t>(checkpoints_.size()); taken-- > 0;) {
    costs_[taken] = leg_costs(*this, taken);
  }
}

}  // namespace rally
