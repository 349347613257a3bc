// Whatever comes down the line goes through the decoder and the tracker, and on through all that a
// host makes of the state.
#include "host/forecast/paths_ahead.hpp"
#include "host/telemetry/log_keeper.hpp"
#include "host/telemetry/log_wording.hpp"
#include "host/telemetry/marks.hpp"
#include "host/telemetry/motion_estimate.hpp"
#include "host/telemetry/reported_move.hpp"
#include "host/telemetry/subscription.hpp"
#include "host/telemetry/summary.hpp"
#include "tests/fuzz/frame_script.hpp"

namespace rally {
namespace {

class FuzzedHost {
 public:
  void take(std::uint8_t bits, std::span<const std::uint8_t> piece) {
    now_ += std::chrono::milliseconds((bits & frame_script::a_second_later) != 0 ? 1000 : 1);
    auto packet = (bits & frame_script::unframed) == 0 ? parse_packet(piece) : std::nullopt;
    if (!packet) {
      feed(piece);
      return;
    }
    if ((bits & frame_script::own_count) == 0) {
      packet->id = ++count_;
    }
    feed(encode_serial(*packet).view());
  }

  void show() const {
    const BoardState& state = tracker_.state();
    paths_ahead(state);
    for (const TableRobot& robot : state.table) {
      estimate_pose(robot, now_);
    }
  }

  void sum_up() const {
    const Summary summary = summary_of(tracker_.state(), now_);
    summary_json(summary);
    summary_text(summary);
    log_text(log_keeper_.log());
  }

 private:
  void feed(std::span<const std::uint8_t> bytes) {
    tracker_.feed(bytes, now_, [this](const Packet& packet) {
      subscription_.heard(packet, now_);
      log_keeper_.notice(packet, tracker_.state(), now_);
      marks_.notice(packet, tracker_.state(), now_);
      moves_.notice(tracker_.state());
    });
    Outbox questions;
    subscription_.poll(tracker_, now_, questions);
  }

  BoardTime now_{};
  std::uint8_t count_ = 0;
  Tracker tracker_;
  Subscription subscription_{true};
  LogKeeper log_keeper_;
  MarkFinder marks_;
  MoveFinder moves_;
};

}  // namespace
}  // namespace rally

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace rally;
  FuzzedHost host;
  for (std::span rest(data, size); !rest.empty();) {
    const std::uint8_t bits = rest[0];
    const auto length = std::min<std::size_t>(bits & frame_script::length_bits, rest.size() - 1);
    host.take(bits, rest.subspan(1, length));
    rest = rest.subspan(1 + length);
    // The forecast is slow, and after every packet would take nearly all of the time.
    if ((bits & frame_script::a_second_later) != 0 || rest.empty()) {
      host.show();
    }
  }
  host.sum_up();
  return 0;
}
