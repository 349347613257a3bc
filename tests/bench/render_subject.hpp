// What the render benchmarks time: a window with a board and robots, seen from a circling camera.
#pragma once

namespace rally {

class RenderSubject {
 public:
  static constexpr int width = 1280;
  static constexpr int height = 720;
  static constexpr int robots = 4;

  virtual ~RenderSubject() = default;

  // Moves the robots, draws, swaps and waits until OpenGL has finished.
  virtual void show(float azimuth_rad) = 0;

  // The share of the window's pixels that the board and the things on it cover.
  virtual double coverage(float azimuth_rad) = 0;
};

}  // namespace rally
