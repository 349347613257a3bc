#include "host/recording/history.hpp"

#include <algorithm>

namespace rally {
namespace {

// A copy of the state is about as large as 200 pieces, and a seek replays at most this many.
constexpr std::size_t pieces_between_stops = 1024;

}  // namespace

History::History() : stops_(1) {}

void History::append(BoardTime time, std::span<const std::uint8_t> bytes) {
  time = std::max(time, end());
  bytes_.insert(bytes_.end(), bytes.begin(), bytes.end());
  pieces_.push_back({time, bytes_.size()});
  head_.feed(bytes, time, [&](const Packet& packet) {
    log_keeper_.notice(packet, head_.state(), time);
    if (const auto move = move_finder_.notice(head_.state())) {
      moves_.push_back(*move);
    }
    for (const Mark& mark : mark_finder_.notice(packet, head_.state(), time)) {
      marks_.push_back(mark);
      shared_marks_.reset();
    }
  });
  if (pieces_.size() % pieces_between_stops == 0) {
    stops_.push_back({head_, pieces_.size()});
  }
}

bool History::seek(Position& position, BoardTime time) const {
  const auto after = std::partition_point(
      pieces_.begin(), pieces_.end(), [time](const Piece& piece) { return piece.time <= time; });
  const auto wanted = static_cast<std::size_t>(after - pieces_.begin());
  if (wanted == position.pieces) {
    return false;
  }
  const Position& stop = stops_[wanted / pieces_between_stops];
  if (position.pieces > wanted || position.pieces < stop.pieces) {
    position = stop;
  }
  for (; position.pieces < wanted; ++position.pieces) {
    const Piece& piece = pieces_[position.pieces];
    const std::size_t start = position.pieces == 0 ? 0 : pieces_[position.pieces - 1].end;
    position.tracker.feed({bytes_.data() + start, piece.end - start}, piece.time);
  }
  return true;
}

void History::replay(
    BoardTime from, BoardTime to,
    const std::function<void(BoardTime, std::span<const std::uint8_t>)>& visitor) const {
  std::size_t start = 0;
  for (const Piece& piece : pieces_) {
    if (piece.time >= from && piece.time < to) {
      visitor(piece.time, {bytes_.data() + start, piece.end - start});
    }
    start = piece.end;
  }
}

BoardState History::state_at(BoardTime time) const {
  Position position;
  seek(position, time);
  return position.tracker.state();
}

std::shared_ptr<const std::vector<Mark>> History::marks() const {
  if (!shared_marks_) {
    shared_marks_ = std::make_shared<const std::vector<Mark>>(marks_);
  }
  return shared_marks_;
}

}  // namespace rally
