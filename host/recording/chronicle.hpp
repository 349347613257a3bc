// What only following a board from the start can tell: its marks, its event log and its moves.
#pragma once

#include <functional>
#include <memory>
#include <vector>

#include "host/telemetry/log_keeper.hpp"
#include "host/telemetry/marks.hpp"
#include "host/telemetry/reported_move.hpp"
#include "host/telemetry/tracker.hpp"

namespace rally {

using MoveSink = std::function<void(const ReportedMove&)>;

class Chronicle {
 public:
  void feed(BoardTime time, std::span<const std::uint8_t> bytes, const MoveSink& on_move);

  // The bytes up to there are lost.
  void skip_to(const Tracker& tracker, BoardTime time);

  [[nodiscard]] const Tracker& tracker() const { return tracker_; }
  [[nodiscard]] EventLog log() const { return log_keeper_.log(); }

  // In order of time. The pointer changes whenever there are more.
  [[nodiscard]] std::shared_ptr<const std::vector<Mark>> marks() const;

 private:
  Tracker tracker_;
  MoveFinder move_finder_;
  MarkFinder mark_finder_;
  std::vector<Mark> marks_;
  mutable std::shared_ptr<const std::vector<Mark>> shared_marks_;
  LogKeeper log_keeper_;
};

}  // namespace rally
