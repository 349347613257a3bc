// The keeper's part in moving. The news comes a field at a time, and a line covers a whole move.
#include <algorithm>
#include <span>
#include <utility>

#include "firmware/protocol/traffic_messages.hpp"
#include "firmware/rules/stride.hpp"
#include "firmware/traffic/routes.hpp"
#include "host/telemetry/log_keeper.hpp"

namespace rally {
namespace {

bool passes(const Trip& trip, Point field, int first, int last) {
  for (int number = first; number <= last; ++number) {
    if (trip.field(number) == field) {
      return true;
    }
  }
  return false;
}

}  // namespace

void LogKeeper::take(const Order& order) {
  end_job();
  const Robot& robot = robots_[order.seat];
  if (!robot.playing()) {
    return;
  }
  LogLine& line = add(Kind::card, order.seat);
  line.order = order;
  if (order.twist != Twist::none && !robot.options.works(option_for(order.twist))) {
    line.order.twist = Twist::none;
  }
  line.other = robot.controller;
  line.from_deck = robot.scrambled && !robot.controller;
  const CardStride stride = stride_of(order.action, line.order.twist, order.partner);
  line.on_oil =
      stride.fields > 0 && field(robot.at) != nullptr && field(robot.at)->floor == Floor::oil;
  card_ = {recent_.size() - 1, stride.fields - (line.on_oil ? 1 : 0),
           turned(robot.facing, stride.bearing)};
}

void LogKeeper::close_card() {
  const auto card = std::exchange(card_, std::nullopt);
  if (!card) {
    return;
  }
  LogLine& line = recent_[card->line];
  const Robot& robot = robots_[*line.seat];
  if (robot.playing() && line.amount < card->fields) {
    // A ram may have destroyed the robot that did not give way.
    const Point ahead = robot.at.towards(card->direction);
    const bool rammed = std::ranges::any_of(
        std::span(recent_).subspan(card->line),
        [&](const LogLine& later) { return later.kind == Kind::destroyed && later.at == ahead; });
    line.detail =
        rammed ? Detail::robot : obstacle(robot.at, card->direction, line.order.register_number);
  }
}

LogLine::Detail LogKeeper::obstacle(Point at, Direction direction, int register_number) const {
  const Point next = at.towards(direction);
  for (const auto& [place, side] : {std::pair{at, direction}, {next, opposite(direction)}}) {
    if (field(place) != nullptr && field(place)->edge(side).blocks(register_number)) {
      return field(place)->edge(side).solid() ? Detail::wall : Detail::door;
    }
  }
  return occupant(robots_, next) ? Detail::robot : Detail::wall;
}

void LogKeeper::note_movement(const Report& report, const Robot& before) {
  const Robot& robot = report.robot;
  if (report.cause == Cause::entry) {
    LogLine& line = add(Kind::entered, report.seat, report.cause);
    line.detail = when_.round > 1 ? Detail::again : Detail::none;
    line.from = before.archive;
    awaited_.push_back({recent_.size() - 1, robot.at, true});
  } else if (report.cause == Cause::card && card_) {
    LogLine& line = recent_[card_->line];
    if (line.amount == 0) {
      awaited_.push_back({card_->line, before.at});
    }
    line.amount += robot.at != before.at ? 1 : 0;
    line.at = robot.at;
    line.facing = robot.facing;
  } else if (is_travel(report.cause) && robot.at != before.at) {
    note_travel(report, before);
  } else if (robot.facing != before.facing && robot.playing()) {
    add(Kind::turned, report.seat, report.cause).number =
        static_cast<std::uint8_t>(quarters_between(before.facing, robot.facing));
    awaited_.push_back({recent_.size() - 1, robot.at});
  }
}

void LogKeeper::note_travel(const Report& report, const Robot& before) {
  LogLine& line = add(Kind::moved, report.seat, report.cause);
  line.from = before.at;
  line.amount = 1;
  name_mover(line);
  if (report.cause == Cause::belt) {
    const bool express = field(before.at) != nullptr && field(before.at)->floor == Floor::express;
    line.detail = express ? Detail::express : Detail::none;
    if (report.robot.facing != before.facing) {
      line.detail = express ? Detail::express_bend : Detail::bend;
    }
  }
  auto& last = last_moves_[report.seat];
  if (last && recent_[*last].cause == line.cause && recent_[*last].other == line.other &&
      recent_[*last].at == line.from && line.cause != Cause::portal) {
    ++recent_[*last].amount;
    recent_[*last].at = line.at;
    recent_.pop_back();
    return;
  }
  last = recent_.size() - 1;
  awaited_.push_back({*last, before.at});
}

void LogKeeper::name_mover(LogLine& line) const {
  const Direction way = direction_between(line.from, line.at);
  if (line.cause == Cause::pushed) {
    // The reports of a row come in any order, so the robot behind may or may not have followed.
    const auto follower = occupant(robots_, line.from);
    line.other = follower ? follower : occupant(robots_, line.from.towards(opposite(way)));
  } else if (line.cause == Cause::beam) {
    for (const BeamEnd& beam : beams_) {
      const bool pulls = beam.weapon == Option::tractor_beam;
      if (beam.hit.has(*line.seat) && beam.direction == (pulls ? opposite(way) : way) &&
          (pulls || beam.weapon == Option::pressure_beam || beam.weapon == Option::turbo_blaster)) {
        line.other = beam.seat;
        line.weapon = beam.weapon;
      }
    }
  }
}

void LogKeeper::take(const Drive& drive) {
  const Trip& trip = drive.trip;
  if (trip.purpose == Purpose::detour) {
    return;
  }
  // A wreck goes home from wherever it is, and never comes to a field beyond the rim.
  const bool goes_home = trip.purpose == Purpose::park && !robots_[drive.seat].playing();
  const int last = trip.motion.fields;
  std::erase_if(awaited_, [&](const Awaited& awaited) {
    LogLine& line = recent_[awaited.line];
    if (line.seat != drive.seat) {
      return false;
    }
    const bool sets_off = !awaited.arrival && passes(trip, awaited.field, 0, std::max(last - 1, 0));
    const bool passes_over = awaited.arrival && trip.purpose == Purpose::play &&
                             passes(trip, awaited.field, 1, last - 1);
    if (sets_off || passes_over || goes_home) {
      line.seen = now_;
    }
    return sets_off || passes_over || goes_home;
  });
}

void LogKeeper::take(const Arrived& arrived) {
  std::erase_if(awaited_, [&](const Awaited& awaited) {
    LogLine& line = recent_[awaited.line];
    const bool there = awaited.arrival && line.seat == arrived.seat && awaited.field == arrived.at;
    line.seen = there ? now_ : line.seen;
    return there;
  });
}

}  // namespace rally
