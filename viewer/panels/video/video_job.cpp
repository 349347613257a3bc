#include "viewer/panels/video/video_job.hpp"

#include <stdexcept>
#include <utility>

namespace rally {
namespace {

int even(int pixels) {
  return pixels + pixels % 2;
}

Framing evened(Framing framing) {
  framing.width = even(framing.width);
  framing.height = even(framing.height);
  return framing;
}

}  // namespace

VideoJob::VideoJob(const Framing& framing, const VideoSpan& span, SnapshotAt snapshot_at,
                   const std::filesystem::path& file)
    : span_(span),
      snapshot_at_(std::move(snapshot_at)),
      file_(file, even(framing.width), even(framing.height), span.frames_per_s),
      footage_(evened(framing), true),
      last_frame_(span.frames()) {}

bool VideoJob::step() {
  if (closed_) {
    file_.finish();
    return false;
  }
  if (const auto snapshot = frames_ < last_frame_ ? snapshot_at_(reached()) : nullptr) {
    file_.add(footage_.draw(*snapshot, 1.0 / span_.frames_per_s, span_.speed));
    ++frames_;
  } else if (frames_ == 0) {
    throw std::runtime_error("another match has taken the place of this one, so there is no video");
  } else {
    file_.close();
    closed_ = true;
  }
  return true;
}

}  // namespace rally
