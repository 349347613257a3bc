// All the bytes that a board has sent, with copies of the state along the way to seek by. The
// state at any time comes from the same tracker that follows a live board.
#pragma once

#include <memory>
#include <vector>

#include "host/telemetry/log_keeper.hpp"
#include "host/telemetry/marks.hpp"
#include "host/telemetry/reported_move.hpp"
#include "host/telemetry/tracker.hpp"

namespace rally {

class History {
 public:
  // A tracker that has had the first `pieces` pieces.
  struct Position {
    Tracker tracker;
    std::size_t pieces = 0;
  };

  History();

  // A `time` before the last one counts as the last.
  void append(BoardTime time, std::span<const std::uint8_t> bytes);

  // Takes `position` to `time`, from where it is if that is quicker. True if it has moved.
  bool seek(Position& position, BoardTime time) const;

  // Hears each piece from `from` on and before `to`.
  void replay(BoardTime from, BoardTime to,
              const std::function<void(BoardTime, std::span<const std::uint8_t>)>& visitor) const;

  [[nodiscard]] BoardState state_at(BoardTime time) const;
  [[nodiscard]] const BoardState& latest() const { return head_.state(); }
  [[nodiscard]] BoardTime end() const {
    return pieces_.empty() ? BoardTime{} : pieces_.back().time;
  }

  // Of all robots, in order.
  [[nodiscard]] const std::vector<ReportedMove>& moves() const { return moves_; }

  // In order of time. The pointer changes whenever there are more.
  [[nodiscard]] std::shared_ptr<const std::vector<Mark>> marks() const;

  [[nodiscard]] EventLog log() const { return log_keeper_.log(); }

 private:
  struct Piece {
    BoardTime time{};
    std::size_t end = 0;  // in `bytes_`
  };

  Bytes bytes_;
  std::vector<Piece> pieces_;
  std::vector<Position> stops_;
  Tracker head_;
  MoveFinder move_finder_;
  std::vector<ReportedMove> moves_;
  MarkFinder mark_finder_;
  std::vector<Mark> marks_;
  mutable std::shared_ptr<const std::vector<Mark>> shared_marks_;
  LogKeeper log_keeper_;
};

}  // namespace rally
