// What remote viewers may hear of a session. The session's thread puts all that comes from its
// board in, and the relay's thread takes the public part out.
#pragma once

#include <map>
#include <mutex>
#include <vector>

#include "host/telemetry/tracker.hpp"

namespace rally {

class Bulletin {
 public:
  struct Issue {
    std::vector<Packet> news;      // since the last issue
    std::vector<Packet> briefing;  // of the state after them; it begins with a `LineNote`
  };

  // A window opens its next session before it closes the last, so the oldest source counts.
  int open_source();
  void close_source(int source);

  // True if there is news now, and was none before.
  bool feed(int source, std::span<const std::uint8_t> bytes, BoardTime time);

  Issue take(bool with_briefing);

 private:
  void follow(const Tracker& tracker, const Packet& packet);
  void start_afresh(bool missed);

  std::mutex mutex_;
  std::map<int, Tracker> sources_;
  int sources_opened_ = 0;
  std::vector<Packet> news_;
  LineStatus told_ = LineStatus::catching_up;
  int gaps_told_ = 0;
  int restarts_told_ = 0;
};

}  // namespace rally
