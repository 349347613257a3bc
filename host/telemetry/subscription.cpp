#include "host/telemetry/subscription.hpp"

namespace rally {
namespace {

using namespace std::chrono_literals;

// Few enough that no host can fill the queues of the tiles.
constexpr std::size_t questions_at_once = 8;

constexpr BoardTime watch_interval = 500ms;
constexpr BoardTime ping_interval = 1s;
constexpr BoardTime patience = 2s;

}  // namespace

void Subscription::heard(const Packet& packet, BoardTime now) {
  ping_at_ = now + ping_interval;
  if (packet.type == Codec<TileInfo>::type || packet.type == Codec<FieldInfo>::type) {
    --answers_due_;
    ask_again_at_ = now + patience;
  } else if (briefing_ || packet.type == Codec<StateBegins>::type) {
    watch_at_ = now + watch_interval;
  }
}

BoardTime Subscription::poll(const Tracker& tracker, BoardTime now, Outbox& outbox) {
  briefing_ = tracker.following() && !tracker.state().current;
  if (!tracker.state().current) {
    if (now >= watch_at_) {
      outbox.send(encode(parking_address, Watch{}));
      watch_at_ = now + watch_interval;
    }
    return watch_at_;
  }
  const BoardSketch* sketch = tracker.sketch();
  if (sketch == nullptr) {
    return pings_ ? ping(now, outbox) : BoardTime::max();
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
    ping_at_ = now + ping_interval;
  }
  return ping_at_;
}

}  // namespace rally
