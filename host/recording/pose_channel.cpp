#include "host/recording/pose_channel.hpp"

#include <fmt/compile.h>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <utility>

namespace rally {
namespace {

using namespace std::chrono_literals;

constexpr BoardTime pose_interval = 100ms;
constexpr BoardTime all_poses_interval = 3s;

// Digits cost room and time. These are good for 0.01 mm and 0.01 degrees.
constexpr int places_of_metres = 5;
constexpr int places_of_rotation = 4;

template <int Places>
std::int64_t mantissa(double value) {
  return std::llround(value * std::pow(10, Places));
}

void append(std::string& json, const PoseSample& sample) {
  const Pose& pose = sample.pose;
  const std::int64_t time_us = sample.time.count();
  fmt::format_to(
      std::back_inserter(json),
      FMT_COMPILE(R"({}{{"timestamp":{{"sec":{},"nsec":{}}},"parent_frame_id":"board",)"
                  R"("child_frame_id":"{}","translation":{{"x":{}e-{},"y":{}e-{},"z":0}},)"
                  R"("rotation":{{"x":0,"y":0,"z":{}e-{},"w":{}e-{}}}}})"),
      json.empty() ? "" : ",", time_us / 1'000'000, time_us % 1'000'000 * 1000,
      robot_frame(sample.seat), mantissa<places_of_metres>(pose.x_mm / 1000), places_of_metres,
      mantissa<places_of_metres>(pose.y_mm / 1000), places_of_metres,
      mantissa<places_of_rotation>(std::sin(pose.heading_rad / 2)), places_of_rotation,
      mantissa<places_of_rotation>(std::cos(pose.heading_rad / 2)), places_of_rotation);
}

// Takes the number behind the next `key`. It must lie within `limit` of zero.
bool read_number(std::string_view& json, std::string_view key, double limit, double& number) {
  const std::size_t place = json.find(key);
  if (place == std::string_view::npos) {
    return false;
  }
  json.remove_prefix(place + key.size());
  return std::from_chars(json.begin(), json.end(), number).ec == std::errc() &&
         std::abs(number) <= limit;
}

}  // namespace

std::string robot_frame(Seat seat) {
  return "robot_" + std::to_string(seat + 1);
}

void PoseBatch::add(const PoseSample& sample) {
  Track& track = tracks_[sample.seat];
  const std::optional<PoseSample> before = std::exchange(track.latest, sample);
  const bool has_rested = before && sample.time - before->time > pose_interval;
  const bool jumps = before && sample.time == before->time;
  if (!track.told && (has_rested || jumps)) {
    kept_.push_back(*before);
  }
  track.told = has_rested || jumps;
  if (track.told) {
    kept_.push_back(sample);
  }
}

bool PoseBatch::due(BoardTime now) const {
  return now - taken_at_ >= pose_interval;
}

std::string PoseBatch::take(BoardTime now, bool of_all) {
  taken_at_ = now;
  std::string transforms;
  for (const PoseSample& sample : std::exchange(kept_, {})) {
    append(transforms, sample);
  }
  of_all = of_all || (now - all_told_at_ >= all_poses_interval &&
                      !std::ranges::all_of(tracks_, &Track::told));
  all_told_at_ = of_all ? now : all_told_at_;
  for (Track& track : tracks_) {
    if ((!std::exchange(track.told, true) || of_all) && track.latest) {
      append(transforms, *track.latest);
    }
  }
  return transforms.empty() ? "" : R"({"transforms":[)" + transforms + "]}";
}

// A JSON parser would take most of the time that a seek has.
void read_poses(std::string_view json, PoseTracks& tracks) {
  constexpr double largest = 1e9;
  constexpr double farthest_m = 100;
  double seconds = 0;
  double nanoseconds = 0;
  double robot = 0;
  double x_m = 0;
  double y_m = 0;
  double sine = 0;
  double cosine = 0;
  while (read_number(json, R"("sec":)", largest, seconds) &&
         read_number(json, R"("nsec":)", largest, nanoseconds) &&
         read_number(json, "robot_", max_robots, robot) && robot >= 1 &&
         read_number(json, R"("x":)", farthest_m, x_m) &&
         read_number(json, R"("y":)", farthest_m, y_m) &&
         read_number(json, R"("y":0,"z":)", 1, sine) && read_number(json, R"("w":)", 1, cosine)) {
    tracks.add({static_cast<Seat>(robot - 1),
                BoardTime(std::llround(seconds * 1e6 + nanoseconds / 1e3)),
                {x_m * 1000, y_m * 1000, 2 * std::atan2(sine, cosine)}});
  }
}

}  // namespace rally
