// The making of a video, a frame at a time, so that a window can go on between them.
#pragma once

#include "host/session/video_span.hpp"
#include "viewer/panels/video/footage.hpp"
#include "viewer/render/video_file.hpp"

namespace rally {

// It needs a current OpenGL context for all of its life. Calls throw as `VideoFile`'s do.
class VideoJob {
 public:
  // Odd sizes are rounded up, since players need even ones.
  VideoJob(const Framing& framing, const VideoSpan& span, SnapshotAt snapshot_at,
           const std::filesystem::path& file);

  [[nodiscard]] bool await_ffmpeg(std::chrono::steady_clock::time_point until) const {
    return file_.await_ffmpeg(until);
  }
  // False once the file is whole.
  bool step();
  // The video is to end with the frames that it has, or with its first.
  void stop() { last_frame_ = std::min(last_frame_, std::max(frames_, 1)); }

  [[nodiscard]] double share() const { return static_cast<double>(frames_) / span_.frames(); }
  [[nodiscard]] bool cut_short() const { return frames_ < span_.frames(); }
  // On the board's clock.
  [[nodiscard]] BoardTime reached() const { return span_.time_of(frames_); }

 private:
  VideoSpan span_;
  SnapshotAt snapshot_at_;
  VideoFile file_;
  Footage footage_;
  int frames_ = 0;
  int last_frame_;
  bool closed_ = false;
};

}  // namespace rally
