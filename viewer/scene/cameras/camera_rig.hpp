// All the cameras, of which one is shown, and the glide from one to the next. Snapshots and the
// passing of time drive it, so a window and a video show the same.
#pragma once

#include "viewer/scene/cameras/director.hpp"
#include "viewer/scene/cameras/free_camera.hpp"
#include "viewer/scene/cameras/robot_camera.hpp"

namespace rally {

// What the mouse has done in one frame. Drags are in viewport heights, with y down.
struct CameraGesture {
  glm::vec2 turn{};
  glm::vec2 slide{};
  float wheel_steps = 0;
};

class CameraRig {
 public:
  explicit CameraRig(const CameraChoice& choice = {}) { choose(choice); }

  void choose(const CameraChoice& choice);
  // As a key does: if it already follows a robot, it goes on to the next.
  void choose_or_step(CameraKind kind, const BoardState& state);
  [[nodiscard]] const CameraChoice& choice() const { return choice_; }

  // Back to the whole board, from the side or from above.
  void reset();
  [[nodiscard]] bool is_reset() const;

  // A slide, and the director's wheel, hand over from an automatic camera to the spectator's.
  void steer(const CameraGesture& gesture, const Board& board);
  void look_at(glm::vec2 place, const Board& board);
  // The free camera keeps this way until it is told another; see `FreeCamera::advance`.
  void fly(glm::vec3 way) { flight_ = way; }

  // True if the picture has moved. `seconds` are the viewer's; `aspect` is width over height.
  bool advance(const Snapshot& snapshot, float aspect, double seconds);
  // The next picture is not glided to.
  void cut() { placed_ = false; }

  // As of the latest `advance` with a board.
  [[nodiscard]] const View& view() const { return view_; }
  [[nodiscard]] const Viewpoint& viewpoint() const { return shown_; }
  [[nodiscard]] float aspect() const { return aspect_; }
  [[nodiscard]] const OrbitCamera& spectator() const { return spectator_; }

 private:
  static constexpr OrbitCamera from_above{0, pi / 2};

  CameraStep step_to(const Snapshot& snapshot, double seconds);
  Viewpoint wanted(const Snapshot& snapshot, const CameraStep& step);
  Viewpoint glided(const Viewpoint& goal, float seconds);
  void hand_over(const Board& board);
  void begin_glide();

  CameraChoice choice_;
  OrbitCamera spectator_;
  OrbitCamera top_ = from_above;
  std::optional<FreeCamera> free_;
  glm::vec3 flight_{};
  RobotCamera robot_;
  Director director_;
  OrbitCamera directors_side_;

  bool placed_ = false;
  bool found_ = true;  // the robot that is to be followed
  BoardTime time_{};
  Area table_;
  float aspect_ = 1.5F;
  Viewpoint shown_;
  View view_;
  Viewpoint glide_from_;
  float glide_ = 1;         // how far it has come
  float glide_to_rad_ = 0;  // the goal's azimuth, which must not jump by a turn on the way
};

}  // namespace rally
