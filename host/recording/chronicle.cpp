#include "host/recording/chronicle.hpp"

namespace rally {

void Chronicle::feed(BoardTime time, std::span<const std::uint8_t> bytes,
                     const Tracker::PacketObserver& observer) {
  tracker_.feed(bytes, time, [&](const Packet& packet) {
    log_keeper_.notice(packet, tracker_.state(), time);
    if (observer) {
      observer(packet);
    }
    for (const Mark& mark : mark_finder_.notice(packet, tracker_.state(), time)) {
      marks_.push_back(mark);
      shared_marks_.reset();
    }
  });
}

void Chronicle::skip_to(const Tracker& tracker, BoardTime time) {
  tracker_ = tracker;
  // To the finders it is a briefing: all that has changed happened at some earlier time.
  BoardState told = tracker.state();
  told.current = false;
  mark_finder_.notice(told, time);
  log_keeper_.skip_to(told, time);
}

std::shared_ptr<const std::vector<Mark>> Chronicle::marks() const {
  if (!shared_marks_) {
    shared_marks_ = std::make_shared<const std::vector<Mark>>(marks_);
  }
  return shared_marks_;
}

}  // namespace rally
