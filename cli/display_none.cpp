// Takes the viewer's place in a build without it.
#include <stdexcept>

#include "cli/display.hpp"

namespace rally {

bool has_viewer() {
  return false;
}

bool has_display() {
  return false;
}

void require_display(const std::string& advice) {
  throw std::runtime_error("this rallytwin was built without its viewer; " + advice);
}

std::string fault_in_model(const std::string& /*words*/) {
  return {};
}

void show_window(SessionRunner& /*runner*/, const ShowOptions& /*options*/) {
  require_display("build it with RALLYTWIN_VIEWER on");
}

int print_tile_faces(const Board& /*board*/, const std::string& /*out*/) {
  require_display("build it with RALLYTWIN_VIEWER on");
  return 0;
}

void export_picture(const Snapshot& /*snapshot*/, const PictureSettings& /*settings*/,
                    const std::string& /*file*/) {
  require_display("build it with RALLYTWIN_VIEWER on");
}

BoardTime export_video(const SnapshotAt& /*snapshot_at*/, const VideoSpan& span,
                       const PictureSettings& /*settings*/, const std::string& /*file*/) {
  require_display("build it with RALLYTWIN_VIEWER on");
  return span.from;
}

}  // namespace rally
