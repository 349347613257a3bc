#include "host/measure/tally.hpp"

#include <algorithm>
#include <bit>
#include <utility>

#include "firmware/protocol/match_messages.hpp"
#include "firmware/protocol/rule_messages.hpp"
#include "host/telemetry/news.hpp"

namespace rally {
namespace {

// A cell that rests recovers by less.
constexpr int new_cell_rise_mv = 100;

}  // namespace

void TallyKeeper::notice(const Packet& packet, const BoardState& state,
                         const std::optional<ReportedMove>& move, BoardTime time) {
  if (state.current) {
    follow_match(state.progress, time);
    if (has_running_count(packet)) {
      take_news(packet, state.progress, time);
    }
    if (move) {
      take_move(*move, state.table[move->seat]);
    }
    for (const Seat seat : all_seats) {
      take_battery(seat, state.table[seat].status.battery);
    }
  }
  robots_ = state.robots;
}

// A match also starts when the board has restarted in the middle of it, and then goes on with the
// round that it was in.
void TallyKeeper::follow_match(const Progress& progress, BoardTime time) {
  const bool starting = progress.phase == Phase::starting;
  if (progress.phase == Phase::no_match) {
    return;
  }
  const bool was_over = progress_ && progress_->phase == Phase::finished;
  const bool given_up = progress_ && has_started_ && !starting && progress.round == 1;
  const bool is_first = !progress_ && !has_started_;
  if (is_first || (was_over && starting) || given_up) {
    tally_ = {.number = is_first ? 1 : tally_.number + 1,
              .since = time,
              .joined_late = is_first && !starting};
    lowest_mv_ = {};
    progress_.reset();
  }
  has_started_ = starting;
  if (!starting) {
    progress_ = progress;
  }
}

void TallyKeeper::take_news(const Packet& packet, const Progress& progress, BoardTime time) {
  if (const auto report = decode<Report>(packet)) {
    take_report(*report, progress, time);
  } else if (const auto order = decode<Order>(packet)) {
    card_player_ = order->seat;
  } else if (const auto beam = decode<BeamEnd>(packet); beam && !beam->looking) {
    tally_.seats[beam->seat].damage_dealt += beam->strength * std::popcount(beam->hit.bits);
  }
}

void TallyKeeper::take_report(const Report& report, const Progress& progress, BoardTime time) {
  const Robot& before = robots_[report.seat];
  const Robot& robot = report.robot;
  SeatTally& seat = tally_.seats[report.seat];
  const std::size_t taken = std::min<std::size_t>(robot.checkpoints, max_checkpoints);
  std::fill(seat.checkpoints.begin() + taken, seat.checkpoints.end(), std::nullopt);
  if (report.cause == Cause::restore || !before.playing()) {
    return;
  }
  if (taken > before.checkpoints) {
    seat.checkpoints[taken - 1] = {progress.round, progress.registers_done + 1, time};
  }
  if (const int points = robot.damage - before.damage; points > 0) {
    seat.damage_taken += points;
    field(robot.at).damage += points;
  } else {
    seat.repairs -= points;
  }
  seat.deaths += robot.presence == Presence::destroyed ? 1 : 0;
  if (report.cause == Cause::ram && card_player_) {
    ++tally_.seats[*card_player_].damage_dealt;
  }
}

void TallyKeeper::take_move(const ReportedMove& move, const TableRobot& robot) {
  SeatTally& seat = tally_.seats[move.seat];
  ++seat.moves;
  seat.fields += move.motion.fields;
  seat.corrected_steps += move.report.corrected_steps;
  seat.driving_ms += move.report.duration_ms;
  const bool backed = move.motion.kind == MotionKind::back;
  const Direction behind = backed ? robot.heading : opposite(robot.heading);
  const int covered = std::max<int>(move.motion.fields, 1);
  for (int back = 0; back < covered; ++back) {
    FieldTally& passed = field(robot.at.towards(behind, back));
    passed.visits += move.motion.fields > 0 && robot.purpose == Purpose::play ? 1 : 0;
    ++passed.moves;
    // Shared out, or the fields of long moves would seem the worst.
    passed.corrected_steps += (move.report.corrected_steps + back) / covered;
  }
}

void TallyKeeper::take_battery(Seat seat, BatteryLevel battery) {
  int& lowest_mv = lowest_mv_[seat];
  const int now_mv = battery.millivolts();
  if (!battery.known()) {
    return;
  }
  if (lowest_mv == 0 || now_mv > lowest_mv + new_cell_rise_mv) {
    lowest_mv = now_mv;
  } else if (now_mv < lowest_mv) {
    tally_.seats[seat].battery_used_mv += std::exchange(lowest_mv, now_mv) - now_mv;
  }
}

FieldTally& TallyKeeper::field(Point at) {
  const auto order = [](Point point) { return std::pair<int, int>(point.y, point.x); };
  const auto place = std::ranges::lower_bound(
      tally_.fields, order(at), {}, [&](const FieldTally& field) { return order(field.at); });
  return place != tally_.fields.end() && place->at == at ? *place
                                                         : *tally_.fields.insert(place, {at});
}

}  // namespace rally
