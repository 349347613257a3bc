#include "serial_bridge/requester.hpp"

#include <stdexcept>
#include <utility>

namespace rally {

void Requester::start(const MasterRequest& request) {
  pending_ = encode(parking_address, request);
  pending_->id = ++last_id_;
  send_at_ = {};
}

void Requester::heard(const Packet& packet) {
  const auto answer = decode<Done>(packet);
  if (!answer || !pending_ || answer->request_id != pending_->id) {
    return;
  }
  if (answer->result == Done::Result::refused) {
    throw BoardTaken(
        "another host is leading a match on this board; use 'watch' to see it, or try again once "
        "it is over or that host has been gone for 10 s");
  }
  if (answer->result == Done::Result::restarted) {
    throw BoardRestarted();
  }
  if (answer->result == Done::Result::impossible) {
    throw std::runtime_error("the board cannot send a robot to that field now");
  }
  if (answer->result == Done::Result::done) {
    done_ = std::exchange(pending_, std::nullopt);
  }
}

BoardTime Requester::poll(BoardTime now, Outbox& outbox) {
  return pending_ ? repeat(*pending_, now, outbox) : BoardTime::max();
}

BoardTime Requester::remind(BoardTime now, Outbox& outbox) {
  return done_ && !pending_ ? repeat(*done_, now, outbox) : BoardTime::max();
}

BoardTime Requester::repeat(const Packet& request, BoardTime now, Outbox& outbox) {
  if (now >= send_at_) {
    outbox.send(request);
    send_at_ = now + std::chrono::seconds(2);
  }
  return send_at_;
}

}  // namespace rally
