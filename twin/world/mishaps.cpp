#include "twin/world/mishaps.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "twin/world/dimensions.hpp"

namespace rally {
namespace {

bool within(const TruePose& a, const TruePose& b, double distance_mm) {
  const double east = a.x_mm - b.x_mm;
  const double north = a.y_mm - b.y_mm;
  return east * east + north * north < distance_mm * distance_mm;
}

// Counts the moment at which `touches` becomes true.
void count_onset(bool touches, bool& touched, int& count) {
  if (!std::exchange(touched, touches) && touches) {
    ++count;
  }
}

}  // namespace

Point field_under(const TruePose& pose) {
  return {static_cast<int>(std::floor(pose.x_mm / dimension::field_mm + 0.5)),
          static_cast<int>(std::floor(pose.y_mm / dimension::field_mm + 0.5))};
}

ContactWatch::ContactWatch(const TablePlan& plan) : flags_(plan.flags) {
  for (const TilePlan& tile : plan.tiles) {
    tiles_.add(tile.at);
  }
}

bool ContactWatch::set_flag(Point field, bool plugged) {
  const bool was_plugged = std::erase(flags_, field) > 0;
  if (plugged) {
    flags_.push_back(field);
  }
  return plugged != was_plugged;
}

void ContactWatch::check(Seat robot, std::span<const TruePose> poses, Mishaps& mishaps) {
  const TruePose& pose = poses[robot];
  Touching& touching = touching_[robot];
  for (std::size_t number = 0; number < poses.size(); ++number) {
    const auto other = static_cast<Seat>(number);
    if (other == robot || !within(pose, poses[other], 2 * dimension::robot_radius_mm)) {
      touching.robots.remove(other);
      touching_[other].robots.remove(robot);
    } else if (!touching.robots.has(other)) {
      touching.robots.add(other);
      touching_[other].robots.add(robot);
      ++mishaps.robot_contacts;
    }
  }
  const bool at_flag = std::any_of(flags_.begin(), flags_.end(), [&pose](Point field) {
    const TruePose flag{(field.x - 0.5) * dimension::field_mm,
                        (field.y + 0.5) * dimension::field_mm};
    return within(pose, flag, dimension::robot_radius_mm);
  });
  count_onset(at_flag, touching.flag, mishaps.flag_contacts);
  count_onset(!tiles_.has(tile_of(field_under(pose))), touching.off_table, mishaps.falls);
}

}  // namespace rally
