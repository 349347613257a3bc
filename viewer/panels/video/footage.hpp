// Draws the frames of a picture or a video, off the screen. They show nothing secret.
#pragma once

#include <filesystem>
#include <memory>
#include <vector>

#include "viewer/render/picture_style.hpp"
#include "viewer/scene/cameras/camera_rig.hpp"
#include "viewer/scene/layers.hpp"

namespace rally {

struct Framing {
  CameraRig camera;
  Layers layers;
  int width = 1280;
  int height = 720;
  bool captions = true;  // the round above and the scoreboard below, if there is room to read them
  PictureStyle style;    // without a quality, it gets the one that suits an export
};

// It needs a current OpenGL 3.3 context for all of its life, and leaves Dear ImGui's and the bound
// framebuffer as they were.
class Footage {
 public:
  // Throws std::runtime_error if the driver cannot draw that size.
  Footage(const Framing& framing, bool video);
  ~Footage();

  // As `read_pixels` gives them. The snapshot is `speed` times `seconds` after the one before.
  std::vector<unsigned char> draw(const Snapshot& whole, double seconds = 0, double speed = 1);

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

// Throws if the file cannot be written.
void save_picture(const Snapshot& snapshot, const Framing& framing,
                  const std::filesystem::path& png_file);

}  // namespace rally
