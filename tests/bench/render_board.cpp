#include "tests/bench/render_board.hpp"

#include <epoxy/gl.h>
// Epoxy has to come first.
#include <GLFW/glfw3.h>

#include <glm/matrix.hpp>
#include <stdexcept>
#include <vector>

#include "host/board/board_file.hpp"
#include "viewer/render/board_view.hpp"
#include "viewer/scene/table_space.hpp"
#include "viewer/scene/view.hpp"

namespace rally {
namespace {

// A staircase across the board, with 12 fields behind the robot and 6 ahead.
void add_robot(Snapshot& snapshot, Seat seat) {
  const auto field = [&](int step) {
    const int x = step / 2;
    const int y = (step + 1) / 2 + seat / 2 * 2;
    return Point(seat % 2 == 0 ? x : 11 - x, y);
  };
  TableRobot& robot = snapshot.state.table[seat];
  robot = {.found = true, .at = field(12), .purpose = Purpose::play};
  robot.trip = Trip{robot.at, Direction::north, {MotionKind::forward, 1}};
  for (int step = 0; step <= 12; ++step) {
    robot.trail.push_back(field(step));
  }
  for (int step = 13; step <= 18; ++step) {
    snapshot.paths_ahead[seat].push_back({field(step)});
  }
  snapshot.state.robots[seat].presence = Presence::playing;
}

Board repeated(const Board& pattern, int side_fields) {
  Board board = Board::plain(side_fields, side_fields);
  board.parking = pattern.parking;
  for (const Point at : board.field_points()) {
    Field& field = *board.field(at);
    field = *pattern.field({at.x % pattern.width, at.y % pattern.height});
    if (at.x >= pattern.width || at.y >= pattern.height) {
      field.checkpoint = 0;
      field.dock = 0;
    }
  }
  return board;
}

class GlWindow {
 public:
  GlWindow(int width, int height) {
    // GLFW stays connected to the end, since Xvfb restarts whenever its last client leaves.
    glfwInit();
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    window_ = glfwCreateWindow(width, height, "rallytwin bench", nullptr, nullptr);
    if (window_ == nullptr) {
      throw std::runtime_error("cannot open a window; use ./run bench");
    }
    // All of it has to be on the screen, or the X server would skip some of the copying.
    glfwSetWindowPos(window_, 0, 0);
    glfwMakeContextCurrent(window_);
  }
  ~GlWindow() {
    glfwDestroyWindow(window_);
    glfwPollEvents();  // sends the request
  }
  GlWindow(const GlWindow&) = delete;
  GlWindow& operator=(const GlWindow&) = delete;

  void swap() const { glfwSwapBuffers(window_); }

 private:
  GLFWwindow* window_ = nullptr;
};

class OurBoard : public RenderSubject {
 public:
  explicit OurBoard(int side_fields) {
    snapshot_.state.board = std::make_shared<Board>(repeated(load_board("foundry"), side_fields));
    snapshot_.state.progress.phase = Phase::running;
    for (Seat seat = 0; seat < robots; ++seat) {
      add_robot(snapshot_, seat);
    }
  }

  void show(float azimuth_rad) override {
    draw(azimuth_rad);
    window_.swap();
    glFinish();
  }

  // The ground costs us time too, but is not counted.
  double coverage(float azimuth_rad) override {
    draw(azimuth_rad);
    std::vector<float> depths(width * height);
    glReadPixels(0, 0, width, height, GL_DEPTH_COMPONENT, GL_FLOAT, depths.data());
    const glm::mat4 clip_to_table =
        glm::inverse(view_of(camera_, *snapshot_.state.board, 1.0F * width / height).table_to_clip);
    int covered = 0;
    for (int y = 0; y < height; ++y) {
      for (int x = 0; x < width; ++x) {
        const glm::vec3 pixel{(x + 0.5F) / width, (y + 0.5F) / height, depths[y * width + x]};
        const glm::vec4 point = clip_to_table * glm::vec4(pixel * 2.0F - 1.0F, 1);
        covered += pixel.z < 1 && point.z / point.w > 1 - tile_height_mm ? 1 : 0;
      }
    }
    return 1.0 * covered / depths.size();
  }

 private:
  void draw(float azimuth_rad) {
    snapshot_.time += std::chrono::milliseconds(16);
    for (Seat seat = 0; seat < robots; ++seat) {
      snapshot_.poses[seat] = pose_on(snapshot_.state.table[seat].at, Direction::north);
      snapshot_.poses[seat].y_mm += snapshot_.time / std::chrono::milliseconds(40) % 50;
    }
    camera_.azimuth_rad = azimuth_rad;
    const Viewport all{0, 0, width, height};
    view_.draw(snapshot_, view_of(camera_, *snapshot_.state.board, all.aspect()), all);
  }

  GlWindow window_{width, height};
  BoardView view_{{.quality = Quality::fast}};
  OrbitCamera camera_;
  Snapshot snapshot_;
};

}  // namespace

std::unique_ptr<RenderSubject> open_our_board(int side_fields) {
  return std::make_unique<OurBoard>(side_fields);
}

}  // namespace rally
