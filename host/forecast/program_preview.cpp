#include "host/forecast/program_preview.hpp"

#include <span>

#include "host/forecast/forecast.hpp"

namespace rally {
namespace {

PreviewStep step_from(Robot robot, std::span<const Report> changes,
                      const std::vector<Point>& course) {
  PreviewStep step;
  for (const Report& change : changes) {
    if (change.robot.at != robot.at) {
      step.way.push_back({change.robot.at, change.cause == Cause::portal});
    }
    if (change.robot.checkpoints > robot.checkpoints) {
      step.checkpoints.push_back(course[robot.checkpoints]);
    }
    step.damage += std::max(change.robot.damage - robot.damage, 0);
    robot = change.robot;
  }
  step.at = robot.at;
  step.facing = robot.facing;
  step.destroyed = !robot.playing();
  return step;
}

}  // namespace

ProgramPreview preview_of(const Board& board, Variants variants, const SeatTurn& turn,
                          const Choices& choices) {
  GameState alone{.variants = variants};
  alone.robots[turn.seat] = turn.robot();
  Forecast forecast(board);
  forecast.restore(alone);
  forecast.play(preparation_for(choices, turn));
  if (turn.robot().presence == Presence::waiting) {
    forecast.play(Enter{turn.seat, choices.facing});
  }

  const Robot& robot = forecast.robots()[turn.seat];
  const std::vector<Point> course = board.checkpoints();
  ProgramPreview preview{turn.seat, robot.at, robot.facing};
  if (robot.checkpoints < course.size()) {
    preview.next_checkpoint = course[robot.checkpoints];
  }
  Programs programs{};
  programs[turn.seat] = choices.program;
  for (int slot = 0; slot < registers_per_round && robot.playing() && !forecast.winner(); ++slot) {
    if (choices.program[slot].card == Card{} && !robot.down) {
      break;
    }
    const Robot before = robot;
    const std::size_t known = forecast.changes().size();
    forecast.play_register(plays_in(programs, slot + 1, forecast.robots()), slot + 1);
    preview.steps.push_back(
        step_from(before, std::span(forecast.changes()).subspan(known), course));
  }
  preview.wins = forecast.winner().has_value();
  return preview;
}

}  // namespace rally
