// All the panels together, and the little that they remember. It needs no window and no OpenGL.
#pragma once

#include <optional>

#include "host/session/snapshot.hpp"
#include "viewer/panels/input_queue.hpp"
#include "viewer/panels/layout.hpp"
#include "viewer/panels/shortcuts.hpp"
#include "viewer/panels/theme.hpp"
#include "viewer/panels/view_panel.hpp"

namespace rally {

class Workspace {
 public:
  // Runs one whole frame of Dear ImGui, whose draw data is then ready.
  void frame(const Theme& theme, const Layout& layout, const InputFrame& input,
             const Snapshot& snapshot, const CommandSink& send);

  [[nodiscard]] const ViewSettings& view() const { return view_; }

 private:
  enum class Tab { players, tuning };

  void perform(Shortcut shortcut, const Snapshot& snapshot, const CommandSink& send);
  void tabs(Pane& pane);

  ViewSettings view_;
  Tab tab_ = Tab::players;
  std::optional<Seat> tuned_seat_;
};

}  // namespace rally
