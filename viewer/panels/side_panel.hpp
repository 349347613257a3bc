// The match's side panel, with its tabs for the players, the log, the strategies and the robots'
// parameters.
#pragma once

#include <optional>

#include "host/session/snapshot.hpp"
#include "viewer/panels/layout.hpp"
#include "viewer/panels/log_scroll.hpp"
#include "viewer/panels/parameter_row.hpp"
#include "viewer/panels/strategy/strategy_desk.hpp"

namespace rally {

struct Shell;

class SidePanel {
 public:
  void draw(const Theme& theme, const Layout& layout, const Snapshot& snapshot,
            const CommandSink& send, Shell& shell);
  void other_tab();

  // Between frames. True if there is something new to draw.
  bool advance(const Snapshot& snapshot, const CommandSink& send, bool shown, bool potential,
               double seconds) {
    return strategy_.advance(snapshot, send, shown && tab_ == Tab::strategy, potential, seconds);
  }
  [[nodiscard]] const StrategyDesk& strategy() const { return strategy_; }

 private:
  enum class Tab { players, log, strategy, tuning };

  Tab tab_ = Tab::players;
  LogScroll log_scroll_;
  std::optional<Seat> tuned_seat_;
  Typing typing_;
  StrategyDesk strategy_;
};

}  // namespace rally
