// An OpenGL 3.3 core context that needs no display, current on this thread while it lives.
#pragma once

namespace rally {

class HeadlessContext {
 public:
  // Throws std::runtime_error if there is none to be had.
  HeadlessContext();
  ~HeadlessContext();
  HeadlessContext(const HeadlessContext&) = delete;
  HeadlessContext& operator=(const HeadlessContext&) = delete;

 private:
  // EGL's own types are these, and its header brings in all of Xlib's macros.
  void* display_ = nullptr;
  void* context_ = nullptr;
};

}  // namespace rally
