#include "host/measure/gauges.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "host/board/board_places.hpp"

namespace rally {
namespace {

using Value = std::optional<double>;
using enum Gauge::Subject;

Value progress_of(const Observation& seen) {
  const std::vector<Point>& checkpoints = seen.course.checkpoints;
  const Robot& racer = seen.robot();
  const int taken = racer.checkpoints;
  if (taken >= seen.state.variants.checkpoints_to_win(static_cast<int>(checkpoints.size()))) {
    return taken;
  }
  const Point next = checkpoints[taken];
  int leg = taken > 0 ? steps_apart(checkpoints[taken - 1], next) : 0;
  for (const Point dock : taken > 0 ? std::span<const Point>() : seen.course.docks) {
    leg = std::max(leg, steps_apart(dock, next));
  }
  // A robot may stand on a checkpoint that it has not taken yet.
  const int left = std::max(steps_apart(racer.playing() ? racer.at : racer.archive, next), 1);
  return taken + (left < leg ? 1 - 1.0 * left / leg : 0);
}

Value battery_of(const Observation& seen) {
  const BatteryLevel battery = seen.state.table[seen.seat].status.battery;
  return battery.known() ? Value(battery.millivolts() / 1000.0) : std::nullopt;
}

constexpr std::array all_gauges{
    Gauge{.key = "progress",
          .title = "Progress",
          .unit = "checkpoints",
          .help = "Checkpoints taken, plus the share of the way to the next, counted in rows and "
                  "columns",
          .decimals = 2,
          .read = progress_of},
    Gauge{.key = "checkpoints",
          .title = "Checkpoints",
          .help = "Checkpoints taken",
          .read = [](const Observation& seen) { return Value(seen.robot().checkpoints); }},
    Gauge{.key = "damage",
          .title = "Damage",
          .unit = "points",
          .help = "The damage that the robot has; the tenth point destroys it",
          .read = [](const Observation& seen) { return Value(seen.robot().damage); }},
    Gauge{.key = "lives",
          .title = "Lives",
          .help = "Lives left",
          .read = [](const Observation& seen) { return Value(seen.robot().lives); }},
    Gauge{.key = "battery",
          .title = "Battery",
          .unit = "V",
          .help = "The cell's voltage, as the robot reports it",
          .decimals = 3,
          .from_zero = false,
          .read = battery_of},

    Gauge{.key = "correction",
          .title = "Correction",
          .unit = "steps",
          .help = "The net motor steps by which the robot corrected the move, at most 255",
          .subject = move,
          .read = [](const Observation& seen) { return Value(seen.move.report.corrected_steps); }},
    Gauge{
        .key = "move_time",
        .title = "Move time",
        .unit = "s",
        .help = "How long the move took, by the robot's clock",
        .subject = move,
        .decimals = 3,
        .read = [](const Observation& seen) { return Value(seen.move.report.duration_ms / 1e3); }},
    Gauge{.key = "fields",
          .title = "Move length",
          .unit = "fields",
          .help = "The fields that the move covered; 0 for a turn",
          .subject = move,
          .read = [](const Observation& seen) { return Value(seen.move.motion.fields); }},
    Gauge{.key = "left_steps",
          .title = "Left wheel",
          .unit = "steps",
          .help = "The left wheel's net steps, corrections included",
          .subject = move,
          .read = [](const Observation& seen) { return Value(seen.move.report.left_steps); }},
    Gauge{.key = "right_steps",
          .title = "Right wheel",
          .unit = "steps",
          .help = "The right wheel's net steps, corrections included",
          .subject = move,
          .read = [](const Observation& seen) { return Value(seen.move.report.right_steps); }},
    Gauge{.key = "lost",
          .title = "Lost",
          .help = "1 if the robot found no light and stopped, otherwise 0",
          .subject = move,
          .read = [](const Observation& seen) { return Value(seen.move.report.lost ? 1 : 0); }},

    Gauge{.key = "traffic",
          .title = "Link traffic",
          .unit = "messages/s",
          .help = "Messages from the board to this PC over the 5 s before, without those of other "
                  "PCs",
          .subject = link,
          .decimals = 1,
          .read = [](const Observation& seen) { return seen.messages_per_s; }},
    Gauge{.key = "bad_frames",
          .title = "Bad frames",
          .help = "Frames on the serial line that have failed their check sum so far",
          .subject = link,
          .read = [](const Observation& seen) { return Value(seen.state.bad_frames); }},
    Gauge{.key = "gaps",
          .title = "Gaps",
          .help = "Times that messages have gone missing so far",
          .subject = link,
          .read = [](const Observation& seen) { return Value(seen.state.gaps); }},
    Gauge{.key = "digest_mismatches",
          .title = "Mismatches",
          .help = "Registers so far after which this PC's digest was not the master's",
          .subject = link,
          .read = [](const Observation& seen) { return Value(seen.state.digest_mismatches); }},
};

}  // namespace

RaceCourse RaceCourse::of(const Board& board) {
  return {board.checkpoints(), board.docks()};
}

std::string Gauge::text(double value) const {
  return fmt::format("{:.{}f}", value + 0.0, decimals);  // the sum turns -0 into 0
}

std::span<const Gauge> gauges() {
  return all_gauges;
}

const char* motion_word(MotionKind kind) {
  constexpr std::array words{"centre", "forward", "back", "left", "right", "about"};
  static_assert(words.size() == static_cast<std::size_t>(MotionKind::about) + 1);
  return words[static_cast<std::size_t>(kind)];
}

}  // namespace rally
