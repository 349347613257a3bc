// The keeper's part in damage. A report gives only the sum, which is shared out among its sources.
#include <algorithm>
#include <utility>

#include "host/telemetry/log_keeper.hpp"

namespace rally {
namespace {

// By then a shot has reached its target on the screen.
constexpr std::chrono::milliseconds shot_in_flight{150};

// What has become of the points of one report.
struct Toll {
  int coated = 0;
  std::vector<Option> traded;
  int damage = 0;
  bool coat_used_up = false;

  [[nodiscard]] int points() const { return coated + static_cast<int>(traded.size()) + damage; }
};

Toll toll_of(const Robot& before, const Report& report) {
  Toll toll{.damage = std::max(report.robot.damage - before.damage, 0)};
  for (const HeldOption& card : before.options) {
    const HeldOption* kept = report.robot.options.find(card.option);
    // A recompile is one point, and its report may also have switched the coat.
    const bool wore = report.cause == Cause::recompile ? card.used + 1 == uses_per_option : card.on;
    if (card.option == Option::ablative_coat && (kept != nullptr || wore)) {
      toll.coated = std::max((kept != nullptr ? kept->used : uses_per_option) - card.used, 0);
      toll.coat_used_up = kept == nullptr;
    } else if (kept == nullptr) {
      toll.traded.push_back(card.option);
    }
  }
  return toll;
}

// Takes as much of `points` as `store` has.
int draw(int& store, int& points) {
  const int drawn = std::clamp(store, 0, points);
  store -= drawn;
  points -= drawn;
  return drawn;
}

}  // namespace

void LogKeeper::take(const BeamEnd& beam) {
  beams_.push_back(beam);
  if (beam.strength == 0) {
    return;
  }
  Blow blow{.strength = beam.strength, .from = beam.end, .direction = opposite(beam.direction)};
  if (!beam.looking) {
    const Robot& shooter = robots_[beam.seat];
    blow = {Cause::laser, beam.strength, shooter.at, beam.seat, beam.weapon, beam.direction};
    if (beam.direction != shooter.facing) {
      blow.weapon = Option::rear_laser;
    } else if (!beam.weapon && shooter.options.works(Option::high_power_laser)) {
      blow.weapon = Option::high_power_laser;
    }
  }
  blow.seen = now_ + shot_in_flight;
  for (const Seat target : beam.hit) {
    blows_[target].push_back(blow);
  }
}

std::vector<LogKeeper::Blow> LogKeeper::blows_behind(const Report& report, int points) {
  if (report.cause == Cause::laser && !blows_[report.seat].empty()) {
    return std::exchange(blows_[report.seat], {});
  }
  if (points == 0) {
    return {};
  }
  Blow blow{is_travel(report.cause) ? Cause::flamer : report.cause, points, report.robot.at};
  blow.seen = now_;
  blow.known = report.cause != Cause::laser;
  if (report.cause == Cause::ram && card_) {
    blow.other = recent_[card_->line].seat;
  }
  return {blow};
}

void LogKeeper::note_damage(const Report& report, const Robot& before) {
  const Seat seat = report.seat;
  Toll toll = toll_of(before, report);
  const std::vector<Blow> blows = blows_behind(report, toll.points());
  int unexplained = -toll.points();
  for (const Blow& blow : blows) {
    unexplained += blow.strength;
  }
  const bool shield = before.down && before.options.works(Option::power_down_shield);
  SmallSet<Direction> shielded;
  int damage = before.damage;
  for (const Blow& blow : blows) {
    int points = blow.strength;
    if (shield && unexplained > 0 && !shielded.has(blow.direction)) {
      shielded.add(blow.direction);
      --unexplained;
      --points;
      add_blow(Kind::shielded, seat, blow, 1);
    }
    if (const int coated = draw(toll.coated, points); coated > 0) {
      add_blow(Kind::coated, seat, blow, coated);
    }
    for (; points > 0 && !toll.traded.empty(); --points) {
      add_blow(Kind::traded, seat, blow, 1).option = toll.traded.back();
      toll.traded.pop_back();
    }
    // Of a blow that comes after the last point, nothing is left to take.
    if (points > 0) {
      const int taken = draw(toll.damage, points);
      damage += taken;
      add_blow(Kind::damaged, seat, blow, taken).damage = static_cast<std::uint8_t>(damage);
    }
  }
  if (toll.coat_used_up) {
    LogLine& line = add(Kind::option_lost, seat, report.cause);
    line.option = Option::ablative_coat;
    line.detail = Detail::used_up;
  }
  note_locks(report, before);
}

LogLine& LogKeeper::add_blow(Kind kind, Seat seat, const Blow& blow, int amount) {
  LogLine& line = add(kind, seat, blow.cause);
  line.amount = static_cast<std::uint8_t>(amount);
  line.number = static_cast<std::uint8_t>(blow.known ? blow.strength : 0);
  line.from = blow.from;
  line.other = blow.other;
  line.weapon = blow.weapon;
  // Blows that did nothing are told only when the stage is over.
  if (kind == Kind::shielded && recent_.size() > 1) {
    line.time = std::clamp(blow.seen, recent_.end()[-2].time, now_);
  }
  line.seen = std::max(blow.seen, line.time);
  return line;
}

void LogKeeper::note_locks(const Report& report, const Robot& before) {
  const std::uint8_t now = report.robot.locked.bits;
  const auto changed = static_cast<std::uint8_t>(now ^ before.locked.bits);
  if (changed != 0 && report.robot.playing()) {
    add((now & changed) != 0 ? Kind::locked : Kind::freed, report.seat, report.cause).registers = {
        changed};
  }
}

void LogKeeper::note_destruction(const Report& report) {
  LogLine& line = add(Kind::destroyed, report.seat, report.cause);
  if (is_travel(report.cause) && report.robot.damage < fatal_damage) {
    const bool outside = board_ && (field(line.at) == nullptr || board_->is_filling(line.at));
    line.detail = outside ? Detail::rim : Detail::pit;
  }
}

}  // namespace rally
