#include "serial_bridge/reconnecting_link.hpp"

#include <algorithm>
#include <stdexcept>
#include <thread>
#include <utility>

#include "serial_bridge/link_clock.hpp"

namespace rally {
namespace {

class ReconnectingLink final : public Link {
 public:
  ReconnectingLink(std::unique_ptr<Link> line, Reconnecting how)
      : how_(std::move(how)), line_(std::move(line)), name_(line_->name()) {}

  void send(std::span<const std::uint8_t> bytes) override {
    if (up()) {
      line_->send(bytes);
    }
  }

  BoardTime receive(Bytes& received, BoardTime deadline) override {
    if (!line_ && clock_.now() >= open_at_) {
      reopen();
    }
    if (line_) {
      // A line may be older than this link, and "never" has no room to be put into its time.
      listen(received, std::min(deadline, clock_.now() + std::chrono::hours(1)));
    } else {
      std::this_thread::sleep_for(clock_.until(std::min(deadline, open_at_)));
    }
    return clock_.now();
  }

  [[nodiscard]] std::string name() const override { return name_; }
  [[nodiscard]] std::string trouble() const override { return trouble_; }

 private:
  [[nodiscard]] bool up() const { return trouble_.empty(); }

  void reopen() {
    try {
      line_ = how_.open();
    } catch (const std::exception& error) {
      trouble_ = error.what();
    }
    line_began_ = clock_.now();
    open_at_ = line_began_ + how_.interval;
  }

  void listen(Bytes& received, BoardTime deadline) {
    const std::ptrdiff_t before = std::ssize(received);
    const auto note = [&](LineNote what) {
      const SerialFrame frame = line_note_frame(what);
      received.insert(received.begin() + before, frame.view().begin(), frame.view().end());
    };
    const auto is_back = [this] { return !up() && line_->trouble().empty(); };
    try {
      const BoardTime reached =
          line_->receive(received, (is_back() ? BoardTime{} : deadline) - line_began_);
      line_began_ = clock_.now() - reached;
    } catch (const std::runtime_error& error) {
      if (up()) {
        note({how_.meanwhile, true});
      }
      trouble_ = error.what();
      // Closed at once: an adapter gets its old name back only if nobody holds that.
      line_.reset();
      open_at_ = clock_.now() + how_.interval;
      return;
    }
    if (is_back()) {
      note({LineStatus::catching_up});
      trouble_.clear();
      name_ = line_->name();
    }
  }

  Reconnecting how_;
  std::unique_ptr<Link> line_;
  std::string name_;
  std::string trouble_;
  LinkClock clock_;
  BoardTime line_began_{};  // each line counts its own time
  BoardTime open_at_{};
};

}  // namespace

std::unique_ptr<Link> keep_connected(std::unique_ptr<Link> line, Reconnecting how) {
  return std::make_unique<ReconnectingLink>(std::move(line), std::move(how));
}

SerialFrame line_note_frame(LineNote note) {
  return encode_serial(encode(parking_address, note));
}

}  // namespace rally
