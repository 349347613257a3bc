// What only following a board from the start can tell: its marks and its event log.
#pragma once

#include <memory>
#include <vector>

#include "host/telemetry/log_keeper.hpp"
#include "host/telemetry/marks.hpp"
#include "host/telemetry/tracker.hpp"

namespace rally {

class Chronicle {
 public:
  void feed(BoardTime time, std::span<const std::uint8_t> bytes,
            const Tracker::PacketObserver& observer);

  // The bytes up to there are lost.
  void skip_to(const Tracker& tracker, BoardTime time);

  [[nodiscard]] const Tracker& tracker() const { return tracker_; }
  [[nodiscard]] EventLog log() const { return log_keeper_.log(); }

  // In order of time. The pointer changes whenever there are more.
  [[nodiscard]] std::shared_ptr<const std::vector<Mark>> marks() const;

 private:
  Tracker tracker_;
  MarkFinder mark_finder_;
  std::vector<Mark> marks_;
  mutable std::shared_ptr<const std::vector<Mark>> shared_marks_;
  LogKeeper log_keeper_;
};

}  // namespace rally
