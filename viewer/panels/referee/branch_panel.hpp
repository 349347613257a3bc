// In a replay: the button that plays on from the round at the cursor, and its panel, which takes
// the place of the side panel while it is open.
#pragma once

#include <functional>

#include "host/recording/branch_point.hpp"
#include "viewer/panels/lobby/match_dialog.hpp"

namespace rally {

// As `branch_point`, for the recording that the window shows.
using BranchFinder = std::function<BranchPoint(BoardTime)>;

class BranchPanel {
 public:
  BranchPanel(BranchFinder find, Launcher launch)
      : find_(std::move(find)), launch_(std::move(launch)) {}

  [[nodiscard]] bool is_open() const { return open_; }
  void close() { open_ = false; }

  // Its button takes its room from the right of `row`.
  void in_bar(Pane& bar, Rect& row, const Snapshot& snapshot, const CommandSink& send);

  // True if it has launched a session.
  bool draw(Pane& pane);

 private:
  void open(const Snapshot& snapshot, const CommandSink& send);
  bool start();

  BranchFinder find_;
  Launcher launch_;
  std::optional<BranchPoint> point_;
  std::vector<std::string> seats_;
  bool new_deal_ = false;
  std::string error_;
  bool open_ = false;
};

}  // namespace rally
