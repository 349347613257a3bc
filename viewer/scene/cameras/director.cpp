#include "viewer/scene/cameras/director.hpp"

#include <algorithm>
#include <glm/geometric.hpp>

namespace rally {
namespace {

using Kind = Happening::Kind;

constexpr double memory_s = 3;          // what happened so long ago still counts as action
constexpr double least_shot_s = 4;      // before it moves in
constexpr double least_close_up_s = 2;  // before it leaves a highlight
constexpr float lag_s = 0.75F;
constexpr float margin_mm = 1.1F * field_side_mm;
constexpr float nearest_mm = 660;
constexpr float nearest_close_up_mm = 480;
constexpr float close_up_dip_rad = 0.1F;
// A smaller gain is not worth a move.
constexpr float worthwhile_share = 0.8F;

// 1 if it just touches the edge of the picture.
float reach_of(const View& view, const Area& area) {
  constexpr float behind = 10;
  float reach = 0;
  for (const glm::vec2 corner : corners_of(area)) {
    for (const float z : {0.0F, headroom_mm}) {
      const glm::vec2 seen = glm::abs(view.in_front({corner, z}).value_or(glm::vec2(behind)));
      reach = std::max({reach, seen.x, seen.y});
    }
  }
  return reach;
}

}  // namespace

Viewpoint Director::Studio::framing(const std::optional<Area>& area, bool close) const {
  if (!area) {
    return wide;
  }
  // At the edge, half of the picture would be empty.
  const Area all = board_area(board);
  const glm::vec2 inwards = glm::min(all.size() / 2.0F, (close ? 1.5F : 3) * field_side_mm);
  Viewpoint viewpoint{
      .target = {glm::clamp(area->centre(), all.low + inwards, all.high - inwards), 15},
      .azimuth_rad = wide.azimuth_rad,
      .elevation_rad = wide.elevation_rad - (close ? close_up_dip_rad : 0),
      .distance_mm = close ? nearest_close_up_mm : nearest_mm};
  const float furthest_mm = wide.distance_mm * 0.9F;
  while (viewpoint.distance_mm < furthest_mm && !shows(viewpoint, area->grown(margin_mm))) {
    viewpoint.distance_mm *= 1.06F;
  }
  return viewpoint.distance_mm < furthest_mm ? viewpoint : wide;
}

bool Director::Studio::shows(const Viewpoint& viewpoint, const Area& area) const {
  return viewpoint == wide || reach_of(view_from(viewpoint, table_area(board), aspect), area) <= 1;
}

void Director::advance(const Snapshot& snapshot, const OrbitCamera& side, const CameraStep& step) {
  const Board& board = *snapshot.state.board;
  const Studio studio{
      board, viewpoint_of({side.azimuth_rad, side.elevation_rad}, board, step.aspect), step.aspect};
  const Happening now = happening_in(snapshot);
  if (step.jumped || !placed_) {
    cut(now, studio);
  } else if (!snapshot.timeline.paused || step.board_s > 0) {
    clock_s_ += step.viewer_s;
    choose_shot(now, studio);
  }
  Viewpoint goal = studio.framing(shot_, close_);
  goal.azimuth_rad = nearest_turn(goal.azimuth_rad, damper_.shown().azimuth_rad);
  // It pulls back on a long way, so that the floor does not rush by.
  const float way_mm = glm::distance(goal.target, damper_.shown().target);
  goal.distance_mm = std::max(goal.distance_mm, std::min(3 * way_mm, studio.wide.distance_mm));
  damper_.follow(goal, step.viewer_s, lag_s);
}

// A picture that shows the new moment stays, so that steps along the timeline do not flicker.
void Director::cut(const Happening& now, const Studio& studio) {
  const bool located = now.kind == Kind::play || now.kind == Kind::highlight;
  const bool stays = placed_ && located && studio.shows(damper_.shown(), now.area);
  lately_.clear();
  if (!stays) {
    const bool was_wide = placed_ && !shot_;
    take(located && !was_wide ? std::optional(now.area) : std::nullopt,
         now.kind == Kind::highlight && !was_wide);
    damper_.jump_to(studio.framing(shot_, close_));
  }
  shot_since_s_ = clock_s_;
  placed_ = true;
}

void Director::choose_shot(const Happening& now, const Studio& studio) {
  const double age_s = clock_s_ - shot_since_s_;
  if (now.kind == Kind::play) {
    remember(now.area);
  }
  if (now.kind == Kind::lull || (close_ && age_s < least_close_up_s)) {
    return;
  }
  if (now.kind == Kind::overview) {
    take(std::nullopt, false);
    return;
  }
  const bool close = now.kind == Kind::highlight;
  const Area action = close ? now.area : remembered();
  const Viewpoint standing = studio.framing(shot_, close_);
  const bool too_wide =
      studio.framing(action, close).distance_mm < worthwhile_share * standing.distance_mm;
  if (close != close_ || !studio.shows(standing, now.area) || (too_wide && age_s >= least_shot_s)) {
    take(action, close);
  }
}

Area Director::remembered() const {
  Area all = lately_.front().area;
  for (const Memory& memory : lately_) {
    all = all.joined(memory.area);
  }
  return all;
}

void Director::remember(const Area& area) {
  if (lately_.empty() || lately_.back().area != area) {
    lately_.push_back({.area = area});
  }
  lately_.back().time_s = clock_s_;
  while (lately_.front().time_s < clock_s_ - memory_s) {
    lately_.pop_front();
  }
}

void Director::take(const std::optional<Area>& area, bool close) {
  shot_ = area;
  close_ = close;
  shot_since_s_ = clock_s_;
}

}  // namespace rally
