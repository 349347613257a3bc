#include "host/network/bulletin.hpp"

#include <utility>

#include "host/network/retelling.hpp"
#include "host/telemetry/news.hpp"

namespace rally {
namespace {

// Only a twin at full speed can get this far ahead of the relay's thread.
constexpr std::size_t most_waiting_packets = 100'000;

// Viewers cannot ask the tiles, so for them a state without its board is not whole.
LineStatus status_for_viewers(const Tracker& tracker) {
  const BoardState& state = tracker.state();
  if (state.mesh.cut_off) {
    return LineStatus::silent;
  }
  const bool describing = state.current && (!state.board || tracker.sketch() != nullptr);
  return describing ? LineStatus::catching_up : state.line();
}

std::vector<Packet> briefing_on(const Tracker& tracker, bool missed) {
  const LineStatus status = status_for_viewers(tracker);
  if (status != LineStatus::connected) {
    return {encode(
        parking_address,
        LineNote{status, missed, status == LineStatus::restarted && !tracker.state().board})};
  }
  std::vector<Packet> packets = retell(tracker.state());
  packets.insert(packets.begin(),
                 encode(parking_address, LineNote{LineStatus::catching_up, missed}));
  return packets;
}

}  // namespace

int Bulletin::open_source() {
  const std::lock_guard lock(mutex_);
  sources_[++sources_opened_];
  return sources_opened_;
}

void Bulletin::close_source(int source) {
  const std::lock_guard lock(mutex_);
  const bool counted = sources_.begin()->first == source;
  sources_.erase(source);
  if (counted && !sources_.empty()) {
    start_afresh(false);
  } else if (counted) {
    told_ = LineStatus::catching_up;
    gaps_told_ = 0;
    restarts_told_ = 0;
  }
}

bool Bulletin::feed(int source, std::span<const std::uint8_t> bytes, BoardTime time) {
  const std::lock_guard lock(mutex_);
  const bool had_news = !news_.empty();
  Tracker& tracker = sources_.at(source);
  tracker.feed(bytes, time, [&](const Packet& packet) {
    if (sources_.begin()->first == source) {
      follow(tracker, packet);
    }
  });
  if (news_.size() > most_waiting_packets) {
    news_.clear();
    start_afresh(true);
  }
  return !had_news && !news_.empty();
}

void Bulletin::follow(const Tracker& tracker, const Packet& packet) {
  if (status_for_viewers(tracker) != told_ || tracker.state().restarts != restarts_told_) {
    start_afresh(tracker.state().gaps != gaps_told_);
  } else if (told_ == LineStatus::connected && is_public_news(packet)) {
    news_.push_back(packet);
  }
}

void Bulletin::start_afresh(bool missed) {
  const Tracker& tracker = sources_.begin()->second;
  const std::vector<Packet> briefing = briefing_on(tracker, missed);
  news_.insert(news_.end(), briefing.begin(), briefing.end());
  told_ = status_for_viewers(tracker);
  gaps_told_ = tracker.state().gaps;
  restarts_told_ = tracker.state().restarts;
}

Bulletin::Issue Bulletin::take(bool with_briefing) {
  std::unique_lock lock(mutex_);
  Issue issue{std::exchange(news_, {})};
  if (with_briefing) {
    const Tracker tracker = sources_.empty() ? Tracker() : sources_.begin()->second;
    lock.unlock();
    issue.briefing = briefing_on(tracker, false);
  }
  return issue;
}

}  // namespace rally
