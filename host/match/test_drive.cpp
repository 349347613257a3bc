#include "host/match/test_drive.hpp"

#include <algorithm>
#include <stdexcept>

#include "host/board/board_places.hpp"

namespace rally {
namespace {

constexpr std::size_t smallest_area = 4;

bool has(const std::vector<Point>& fields, Point field) {
  return std::find(fields.begin(), fields.end(), field) != fields.end();
}

bool is_clear(const BoardState& state, Seat seat, Point at) {
  for (int around = 0; around < 9; ++around) {
    const Point near{at.x + around % 3 - 1, at.y + around / 3 - 1};
    const Field* field = state.board->field(near);
    const auto other = occupant(state.robots, near);
    if (field == nullptr || field->checkpoint != 0 || (other && other != seat)) {
      return false;
    }
  }
  return true;
}

// Moves the fields that are connected to the last of `fields` out of them.
std::vector<Point> take_region(std::vector<Point>& fields) {
  std::vector<Point> region{fields.back()};
  fields.pop_back();
  for (std::size_t next = 0; next < region.size(); ++next) {
    for (const Direction side : all_directions) {
      const Point neighbour = region[next].towards(side);
      if (std::erase(fields, neighbour) > 0) {
        region.push_back(neighbour);
      }
    }
  }
  return region;
}

}  // namespace

Motion draw_standard_motion(Random& random) {
  const int percent = random.below(100);
  if (percent < 45) {
    return {MotionKind::forward, 1};
  }
  if (percent < 55) {
    return {MotionKind::forward, static_cast<std::uint8_t>(percent < 50 ? 2 : 3)};
  }
  if (percent < 65) {
    return {MotionKind::back, 1};
  }
  if (percent < 95) {
    return {percent < 80 ? MotionKind::left : MotionKind::right};
  }
  return {MotionKind::about};
}

std::vector<Point> test_area(const BoardState& state, Seat seat) {
  std::vector<Point> clear = state.board->field_points();
  std::erase_if(clear, [&](Point at) { return !is_clear(state, seat, at); });
  std::vector<Point> largest;
  while (clear.size() > largest.size()) {
    std::vector<Point> region = take_region(clear);
    if (region.size() > largest.size()) {
      largest = std::move(region);
    }
  }
  return largest;
}

std::optional<MasterRequest> TestDrive::next(const BoardState& state, BoardTime /*now*/) {
  const TableRobot& robot = state.table[seat_];
  if (step_ != Step::done &&
      robot.parameters[Parameter::correction] == static_cast<int>(Correction::none)) {
    throw std::runtime_error(
        "a robot without a correction would drift off the table; choose tracking or classic for "
        "test moves");
  }
  switch (step_) {
    case Step::claim:
      step_ = Step::approach;
      return RegisterAll{};
    case Step::approach:
      step_ = Step::drive;
      return approach(state);
    case Step::drive:
      break;
    case Step::done:
      return std::nullopt;
  }
  if (std::ssize(moves_) < moves_wanted_) {
    return next_move(robot);
  }
  step_ = Step::done;
  return Summon{.seat = seat_, .dismissed = true};
}

// A robot that was put down by hand may need a turn as well, which is no test move.
void TestDrive::notice(const ReportedMove& move) {
  if (move.seat == seat_ && move.motion == under_way_) {
    moves_.push_back(move);
    under_way_.reset();
  }
}

Summon TestDrive::approach(const BoardState& state) {
  area_ = test_area(state, seat_);
  if (area_.size() < smallest_area) {
    throw std::runtime_error(
        "the table has no room for test moves; they need four connected fields that are not next "
        "to its rim, a hole, a flag or another robot");
  }
  const TableRobot& robot = state.table[seat_];
  const Point start =
      std::ranges::min(area_, {}, [&robot](Point at) { return steps_apart(at, robot.at); });
  return {seat_, start, robot.heading};
}

// A move that would leave the area waits for its chance, which keeps the mix as far as the area
// allows.
Summon TestDrive::next_move(const TableRobot& robot) {
  constexpr std::size_t most_postponed = 16;
  const auto fits = [&](Motion motion) {
    const Trip trip{robot.at, robot.heading, motion};
    for (int number = 1; number <= motion.fields; ++number) {
      if (!has(area_, trip.field(number))) {
        return false;
      }
    }
    return true;
  };
  while (std::none_of(postponed_.begin(), postponed_.end(), fits)) {
    if (postponed_.size() == most_postponed) {
      postponed_.pop_front();
    }
    postponed_.push_back(draw_standard_motion(random_));
  }
  const auto chosen = std::find_if(postponed_.begin(), postponed_.end(), fits);
  under_way_ = *chosen;
  postponed_.erase(chosen);
  return {seat_, under_way_->destination(robot.at, robot.heading),
          under_way_->heading_after(robot.heading)};
}

}  // namespace rally
