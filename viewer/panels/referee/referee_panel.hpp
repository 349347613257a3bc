// The referee's panel, which takes the place of the side panel while it is open, with its button
// and its marks on the 3D view.
#pragma once

#include "host/session/snapshot.hpp"
#include "viewer/panels/referee/ruling_form.hpp"
#include "viewer/panels/view_panel.hpp"

namespace rally {

class RefereePanel {
 public:
  [[nodiscard]] bool is_open() const { return open_; }
  void close() { open_ = false; }

  // Its button takes its room from the right of `row`.
  void in_bar(Pane& bar, Rect& row, const Snapshot& snapshot, const CommandSink& send);
  void over_view(Pane& pane, const Snapshot& snapshot, const View& view) const;

  // `clicked` is a field of the 3D view.
  void draw(Pane& pane, const Snapshot& snapshot, std::optional<Point> clicked,
            const CommandSink& send);

 private:
  void correction_page(Pane& pane, Rect rest, const Snapshot& snapshot, const CommandSink& send);
  void rewind_page(Pane& pane, Rect rest, const Snapshot& snapshot, const CommandSink& send);
  void outcome(Pane& pane, Rect& rest, const Snapshot& snapshot) const;
  void footer(Pane& pane, const Rect& row, const Snapshot& snapshot, const CommandSink& send);
  void apply(const RulingRequest& request, const CommandSink& send);

  RulingForm form_;
  bool open_ = false;
  bool going_back_ = false;
  int refusals_seen_ = 0;
  std::string refusal_;   // shown until the next ruling
  bool applied_ = false;  // a ruling, since it was opened
};

}  // namespace rally
