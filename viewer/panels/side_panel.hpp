// The match's side panel, with its tabs for the players, the log and the robots' parameters.
#pragma once

#include <optional>

#include "host/session/snapshot.hpp"
#include "viewer/panels/layout.hpp"
#include "viewer/panels/log_scroll.hpp"
#include "viewer/panels/parameter_row.hpp"

namespace rally {

class SidePanel {
 public:
  void draw(const Theme& theme, const Layout& layout, const Snapshot& snapshot,
            const CommandSink& send);
  void other_tab();

 private:
  enum class Tab { players, log, tuning };

  void tabs(Pane& pane);

  Tab tab_ = Tab::players;
  LogScroll log_scroll_;
  std::optional<Seat> tuned_seat_;
  Typing typing_;
};

}  // namespace rally
