// What the user has chosen for a picture or a video from the window.
#pragma once

#include <array>
#include <string>

#include "host/session/video_span.hpp"
#include "viewer/panels/video/footage.hpp"

namespace rally {

struct FrameSize {
  int width = 0;
  int height = 0;

  friend bool operator==(FrameSize, FrameSize) = default;
};

inline constexpr std::array frame_sizes{FrameSize{854, 480}, FrameSize{1280, 720},
                                        FrameSize{1920, 1080}, FrameSize{3840, 2160}};

struct ExportForm {
  bool video = true;
  CameraRig camera;
  Layers layers;
  PictureStyle style;
  FrameSize size = frame_sizes[1];
  bool captions = true;
  std::string from;  // as `video_span` takes them
  std::string to;
  double speed = 4;
  int frames_per_s = 30;

  // Sets the times to the round in which the cursor stands.
  void take_round(const Snapshot& snapshot);

  [[nodiscard]] Framing framing() const {
    return {camera, layers, size.width, size.height, captions, style};
  }
  // Throws as `video_span` does.
  [[nodiscard]] VideoSpan span(const Timeline& timeline) const;
};

}  // namespace rally
