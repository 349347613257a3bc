// All that the people who play at this PC see and work, as one part of the window.
#pragma once

#include "viewer/panels/input_queue.hpp"
#include "viewer/panels/layout.hpp"
#include "viewer/panels/play/play_desk.hpp"
#include "viewer/panels/theme.hpp"

namespace rally {

class PlayScreen {
 public:
  void pass(double seconds) { desk_.pass(seconds); }

  // First in each frame in which it is shown. True if the key was one of its own.
  bool begin_frame(const InputFrame& keys, const Snapshot& snapshot, const CommandSink& send);

  // In its place while something else fills the window. The next to look may be someone else.
  void put_away(const Snapshot& snapshot, const CommandSink& send);

  // Draws its panels, and returns `layout` without the room that they take. The tray takes that of
  // the timeline, which is then empty.
  Layout panels(const Theme& theme, Layout layout, const Snapshot& snapshot,
                const CommandSink& send);

  [[nodiscard]] const PlayDesk& desk() const { return desk_; }

 private:
  PlayDesk desk_;
  bool carrying_ = false;
};

// Where the tray lies when it is shown.
Rect tray_place(const Layout& layout);

}  // namespace rally
