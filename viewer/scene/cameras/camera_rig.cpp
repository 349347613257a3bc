#include "viewer/scene/cameras/camera_rig.hpp"

#include <algorithm>
#include <glm/geometric.hpp>
#include <utility>

namespace rally {
namespace {

constexpr float glide_s = 1.1F;
// After a stall it goes on from where it was.
constexpr double longest_step_s = 0.25;
constexpr double least_seek_s = 1;

bool is_automatic(CameraKind kind) {
  return follows_a_robot(kind) || kind == CameraKind::director;
}

void pan_to(OrbitCamera& camera, glm::vec2 place, const Board& board) {
  const Area table = table_area(board);
  const glm::vec2 pan = glm::clamp(place, table.low, table.high) - table.centre();
  camera.pan_x_mm = pan.x;
  camera.pan_y_mm = pan.y;
}

}  // namespace

void CameraRig::choose(const CameraChoice& choice) {
  if (choice == choice_) {
    return;
  }
  choice_ = choice;
  robot_ = {};
  director_ = {};
  free_.reset();
  begin_glide();
}

void CameraRig::choose_or_step(CameraKind kind, const BoardState& state) {
  Seat seat = choice_.seat;
  const int first = kind == choice_.kind ? 1 : 0;
  for (int step = first; follows_a_robot(kind) && step < first + max_robots; ++step) {
    seat = (choice_.seat + step) % max_robots;
    if (state.robots[seat].presence != Presence::absent) {
      break;
    }
    seat = choice_.seat;
  }
  choose({kind, seat});
}

void CameraRig::reset() {
  if (is_reset()) {
    return;
  }
  choose({choice_.kind == CameraKind::top ? CameraKind::top : CameraKind::spectator, choice_.seat});
  spectator_ = directors_side_ = {};
  top_ = from_above;
  begin_glide();
}

bool CameraRig::is_reset() const {
  return (choice_.kind == CameraKind::spectator && spectator_ == OrbitCamera{}) ||
         (choice_.kind == CameraKind::top && top_ == from_above);
}

void CameraRig::steer(const CameraGesture& gesture, const Board& board) {
  const auto& [turn, slide, wheel_steps] = gesture;
  if (turn == glm::vec2() && slide == glm::vec2() && wheel_steps == 0) {
    return;
  }
  if ((is_automatic(choice_.kind) && slide != glm::vec2()) ||
      (choice_.kind == CameraKind::director && wheel_steps != 0)) {
    hand_over(board);
  }
  switch (choice_.kind) {
    case CameraKind::spectator:
      orbit(spectator_, turn.x, turn.y);
      pan(spectator_, board, slide.x, slide.y);
      zoom(spectator_, wheel_steps);
      break;
    case CameraKind::top:
      pan(top_, board, turn.x + slide.x, turn.y + slide.y);
      zoom(top_, wheel_steps);
      break;
    case CameraKind::free:
      if (free_) {
        free_->look(turn.x, turn.y);
        free_->slide(slide.x, slide.y);
        free_->approach(wheel_steps);
      }
      break;
    case CameraKind::chase:
      robot_.chase_drag(turn.x, turn.y);
      robot_.chase_zoom(wheel_steps);
      break;
    case CameraKind::on_board:
      robot_.on_board_drag(turn.x, turn.y);
      break;
    case CameraKind::director:
      orbit(directors_side_, turn.x, turn.y);
      break;
  }
}

void CameraRig::look_at(glm::vec2 place, const Board& board) {
  if (is_automatic(choice_.kind)) {
    hand_over(board);
  }
  if (free_) {
    free_->move_over(place);
  } else {
    pan_to(choice_.kind == CameraKind::top ? top_ : spectator_, place, board);
  }
  begin_glide();
}

// The spectator's camera takes up about the same picture.
void CameraRig::hand_over(const Board& board) {
  constexpr float least_elevation_rad = 0.6F;
  spectator_ = {shown_.azimuth_rad, std::max(shown_.elevation_rad, least_elevation_rad)};
  spectator_.zoom =
      view_of(spectator_, board, aspect_).height_mm / std::max(view_.height_mm, 2 * tile_side_mm);
  pan_to(spectator_, shown_.target, board);
  choose({CameraKind::spectator, choice_.seat});
}

void CameraRig::begin_glide() {
  glide_from_ = shown_;
  glide_to_rad_ = shown_.azimuth_rad;
  glide_ = 0;
}

bool CameraRig::advance(const Snapshot& snapshot, float aspect, double seconds) {
  if (!snapshot.state.board) {
    return false;
  }
  aspect_ = aspect;
  const CameraStep step = step_to(snapshot, seconds);
  const Viewpoint goal = wanted(snapshot, step);
  glide_ = std::exchange(placed_, true) ? glide_ : 1;
  shown_ = glided(goal, step.viewer_s);
  const View before = std::exchange(view_, view_from(shown_, table_, aspect));
  return view_ != before;
}

CameraStep CameraRig::step_to(const Snapshot& snapshot, double seconds) {
  const double board_s =
      std::chrono::duration<double>(snapshot.time - std::exchange(time_, snapshot.time)).count();
  // Snapshots come from another thread, and so a little unevenly.
  const double played_s =
      snapshot.timeline.paused ? 0 : snapshot.timeline.speed * (2 * seconds + 0.1);
  const Area table = table_area(*snapshot.state.board);
  if (std::exchange(table_, table) != table) {
    placed_ = false;
  }
  return {.viewer_s = static_cast<float>(std::min(seconds, longest_step_s)),
          .board_s = static_cast<float>(board_s),
          .jumped = !placed_ || board_s < 0 || board_s > played_s + least_seek_s,
          .aspect = aspect_};
}

Viewpoint CameraRig::wanted(const Snapshot& snapshot, const CameraStep& step) {
  const Board& board = *snapshot.state.board;
  const bool found = !follows_a_robot(choice_.kind) || snapshot.state.table[choice_.seat].found;
  if (std::exchange(found_, found) != found && !step.jumped) {
    robot_ = {};
    begin_glide();
  }
  switch (found ? choice_.kind : CameraKind::spectator) {
    case CameraKind::top:
      return viewpoint_of(top_, board, aspect_);
    case CameraKind::free:
      if (!free_) {
        free_ = choice_.stand ? FreeCamera(*choice_.stand)
                              : FreeCamera(placed_ ? shown_ : viewpoint_of({}, board, aspect_));
      }
      free_->advance(flight_, step.viewer_s, table_);
      return free_->viewpoint();
    case CameraKind::chase:
    case CameraKind::on_board:
      robot_.advance(snapshot, choice_.seat, step);
      return choice_.kind == CameraKind::chase ? robot_.chase() : robot_.on_board();
    case CameraKind::director:
      director_.advance(snapshot, directors_side_, step);
      return director_.viewpoint();
    default:
      return viewpoint_of(spectator_, board, aspect_);
  }
}

Viewpoint CameraRig::glided(const Viewpoint& goal, float seconds) {
  glide_ = std::min(glide_ + seconds / glide_s, 1.0F);
  if (glide_ == 1) {
    return goal;
  }
  Viewpoint to = goal;
  glide_to_rad_ = to.azimuth_rad = nearest_turn(goal.azimuth_rad, glide_to_rad_);
  const float share = glm::smoothstep(0.0F, 1.0F, glide_);
  Viewpoint viewpoint = between(glide_from_, to, share);
  // From one close view to another it rises, and does not cut through robots and walls.
  const float way_mm = glm::distance(glide_from_.target, to.target);
  const float rise_mm = way_mm - std::max(glide_from_.distance_mm, to.distance_mm) / 2;
  viewpoint.distance_mm += std::max(rise_mm, 0.0F) * 4 * share * (1 - share);
  return viewpoint;
}

}  // namespace rally
