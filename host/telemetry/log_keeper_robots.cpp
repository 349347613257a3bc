// The keeper's part in checkpoints, choices, option cards, and the end and start of a round.
#include "firmware/rules/steps.hpp"
#include "host/telemetry/log_keeper.hpp"

namespace rally {

void LogKeeper::note_set_up(const Report& report) {
  const Robot& robot = report.robot;
  if (robot.presence == Presence::absent) {
    return;
  }
  LogLine& line = add(Kind::set_up, report.seat, report.cause);
  line.amount = robot.lives;
  line.number = robot.checkpoints;
  note_options(report, {});
}

void LogKeeper::note_course(const Report& report, const Robot& before) {
  const Robot& robot = report.robot;
  if (robot.checkpoints > before.checkpoints) {
    add(Kind::checkpoint, report.seat, report.cause).number = robot.checkpoints;
  } else if (robot.archive != before.archive) {
    add(Kind::archive, report.seat, report.cause);
  }
}

void LogKeeper::note_choices(const Report& report, const Robot& before) {
  for (const HeldOption& card : report.robot.options) {
    if (card.on != before.options.works(card.option)) {
      add(card.on ? Kind::switched_on : Kind::switched_off, report.seat).option = card.option;
    }
  }
  if (report.robot.wishes.power_down && !before.wishes.power_down) {
    add(Kind::announced, report.seat).detail = before.down ? Detail::again : Detail::none;
  }
}

void LogKeeper::note_interference(const Report& report, const Robot& before) {
  const Robot& robot = report.robot;
  if (robot.controller && robot.controller != before.controller) {
    add(Kind::controlled, report.seat, report.cause).other = robot.controller;
  }
  if (robot.scrambled && !before.scrambled) {
    LogLine& line = add(Kind::scrambled, report.seat, report.cause);
    for (const BeamEnd& beam : beams_) {
      if (beam.weapon == Option::scrambler && beam.hit.has(report.seat)) {
        line.other = beam.seat;
      }
    }
  }
}

void LogKeeper::note_round_end(const Report& report, const Robot& before) {
  const Robot& robot = report.robot;
  if (robot.lives < before.lives) {
    add(Kind::life_lost, report.seat, report.cause).amount = robot.lives;
  } else if (robot.damage < before.damage) {
    LogLine& line = add(Kind::repaired, report.seat, report.cause);
    line.amount = before.damage - robot.damage;
    if (const Field* site = field(robot.at)) {
      line.number = static_cast<std::uint8_t>(repairs_of(*site));
      line.detail = site->floor == Floor::plain ? Detail::checkpoint : Detail::none;
    }
    note_locks(report, before);
  }
  note_options(report, before);
}

void LogKeeper::note_options(const Report& report, const Robot& before) {
  for (const HeldOption& card : report.robot.options) {
    if (!before.options.holds(card.option)) {
      add(Kind::option_gained, report.seat, report.cause).option = card.option;
    }
  }
  for (const HeldOption& card : before.options) {
    if (report.robot.options.holds(card.option)) {
      continue;
    }
    LogLine& line = add(Kind::option_lost, report.seat, report.cause);
    line.option = card.option;
    if (report.cause == Cause::end_of_round && card.option == Option::turbo_blaster && card.on &&
        card.used + 1 == uses_per_option && !before.down) {
      line.detail = Detail::used_up;
    }
  }
}

void LogKeeper::note_power(const Report& report, const Robot& before) {
  if (report.robot.down) {
    LogLine& line = add(Kind::powered_down, report.seat, report.cause);
    line.amount = before.damage - report.robot.damage;
    line.detail = before.down ? Detail::again : Detail::none;
    if (!before.wishes.power_down) {
      line.detail = Detail::breaker;
    }
    note_locks(report, before);
  } else if (before.down) {
    add(Kind::powered_up, report.seat, report.cause);
  }
}

}  // namespace rally
