// The workspace beside the match: its pages and its side panel, and all that they remember.
#pragma once

#include "twin/lab/tuning_start.hpp"
#include "viewer/panels/bench/bench_pages.hpp"
#include "viewer/panels/bench/desk_panel.hpp"
#include "viewer/panels/shortcuts.hpp"

namespace rally {

class TuningWorkspace {
 public:
  enum class Page { bench, sweep, search, robots, fix };

  TuningWorkspace(const TuningStart& start, Shell& shell);

  // Between frames, whether it is shown or not. True if there is something new to draw.
  bool advance(const Snapshot& snapshot, const CommandSink& send, bool shown, double seconds);

  // False if the shortcut is not one of this page.
  bool perform(Shortcut shortcut);

  // Puts a file's parameters or condition on the sliders, and shows those. Throws as they are read.
  void open(const std::string& file);
  // Those of the open tab.
  void save();

  void header(Pane& pane, Rect rect, const Snapshot& snapshot);

  // The page of the fix leaves the view and the timeline to the match's panels.
  void panels(const Theme& theme, const Layout& layout, const Snapshot& snapshot,
              const CommandSink& send);

  [[nodiscard]] Page page() const { return page_; }
  [[nodiscard]] const BenchDesk& desk() const { return desk_; }
  [[nodiscard]] const BenchJobs& jobs() const { return jobs_; }
  [[nodiscard]] const RunPlayer& player() const { return player_; }

  // Of the bench's page.
  static Rect floor_place(const Layout& layout);
  [[nodiscard]] BenchScene scene() const { return scene_of(jobs_, player_, floor_); }
  [[nodiscard]] const OrbitCamera& camera() const { return floor_.camera; }

 private:
  void page_panels(const Theme& theme, const Layout& layout, const Snapshot& snapshot,
                   const CommandSink& send);
  void bench_page(const Theme& theme, const Layout& layout);
  [[nodiscard]] std::string obstacle(const Snapshot& snapshot) const;
  void note_unsaved(const Snapshot& snapshot);

  Shell& shell_;
  Page page_ = Page::bench;
  BenchDesk desk_;
  BenchSetup played_setup_;
  DeskView desk_view_;
  BenchJobs jobs_;
  RunPlayer player_;
  FloorSettings floor_;
  bool ends_close_up_ = false;
};

}  // namespace rally
