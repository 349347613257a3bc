#include "host/telemetry/subscription.hpp"

#include <algorithm>

namespace rally {
namespace {

using namespace std::chrono_literals;

// Few enough that no host can fill the queues of the tiles.
constexpr std::size_t questions_at_once = 8;

constexpr BoardTime watch_interval = 500ms;
constexpr BoardTime ping_interval = 1s;
// So silence shows after 1.75 s, and one lost frame does not count as that.
constexpr BoardTime ping_patience = 250ms;
constexpr int pings_before_silence = 3;
constexpr BoardTime set_up_time = 4s;
constexpr BoardTime patience = 2s;

}  // namespace

void Subscription::heard(const Packet& packet, BoardTime now) {
  ping_at_ = now + ping_interval;
  pings_unanswered_ = 0;
  if (packet.type == Codec<TileInfo>::type || packet.type == Codec<FieldInfo>::type) {
    --answers_due_;
    ask_again_at_ = now + patience;
  } else if (briefing_ || packet.type == Codec<StateBegins>::type) {
    watch_at_ = now + watch_interval;
  }
}

void Subscription::allow_for_set_up(BoardTime now) {
  ping_at_ = now + set_up_time;
  pings_unanswered_ = 0;
}

bool Subscription::silent() const {
  return pings_unanswered_ > pings_before_silence;
}

BoardTime Subscription::poll(const Tracker& tracker, BoardTime now, Outbox& outbox) {
  const LineStatus line = tracker.state().line();
  if (line == LineStatus::unplugged || line == LineStatus::disconnected) {
    // The asking begins afresh as soon as the line is back.
    watch_at_ = now;
    pings_unanswered_ = 0;
    return ping(now, outbox);
  }
  return std::min(ask(tracker, now, outbox), pings_ ? ping(now, outbox) : BoardTime::max());
}

BoardTime Subscription::ask(const Tracker& tracker, BoardTime now, Outbox& outbox) {
  briefing_ = tracker.following() && !tracker.state().current;
  if (!tracker.state().current) {
    if (now >= watch_at_) {
      // Only before `Watch` can the answer show that the board has restarted.
      if (pings_) {
        outbox.send(encode(parking_address, Ping{}));
      }
      outbox.send(encode(parking_address, Watch{}));
      watch_at_ = now + watch_interval;
    }
    return watch_at_;
  }
  const BoardSketch* sketch = tracker.sketch();
  if (sketch == nullptr) {
    return BoardTime::max();
  }
  if (answers_due_ <= 0 || now >= ask_again_at_) {
    answers_due_ = 0;
    for (const Packet& question : sketch->questions(questions_at_once)) {
      outbox.send(question);
      ++answers_due_;
    }
    ask_again_at_ = now + patience;
  }
  return ask_again_at_;
}

BoardTime Subscription::ping(BoardTime now, Outbox& outbox) {
  if (now >= ping_at_) {
    outbox.send(encode(parking_address, Ping{}));
    pings_unanswered_ += silent() ? 0 : 1;
    ping_at_ = now + (silent() ? ping_interval : ping_patience);
  }
  return ping_at_;
}

}  // namespace rally
