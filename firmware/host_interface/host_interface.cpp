#include "firmware/host_interface/host_interface.hpp"

#include <utility>

#include "firmware/protocol/checkup_messages.hpp"
#include "firmware/protocol/line_messages.hpp"
#include "firmware/protocol/setup_messages.hpp"

namespace rally {
namespace {

constexpr std::uint32_t hello_interval_us = 500'000;

}  // namespace

Deadline HostInterface::run(Instant now) {
  // The tiles cannot tell of a restart until they have found each other.
  if (!std::exchange(announced_, true)) {
    port_.send_serial(encode_serial(encode(parking_address, LineNote{LineStatus::restarted})));
  }
  while (!frames_.empty()) {
    if (const auto packet = wire_.receive(frames_.pop(), true)) {
      take_from_mesh(*packet);
    }
  }
  while (!bytes_.empty()) {
    if (decoder_.feed(bytes_.pop()) == SerialDecoder::Result::packet &&
        (address_ || decode<StandIn>(decoder_.packet()))) {
      Packet packet = decoder_.packet();
      packet.source = address_.value_or(Address{});
      outgoing_.push(packet);
    }
  }
  if (!address_ && (!hello_at_ || is_due(hello_at_, now))) {
    hello_at_ = now.after(hello_interval_us);
    if (outgoing_.empty()) {
      outgoing_.push(encode(Address{}, Hello{}));
    }
  }
  // Requests that have waited behind a cut wire are stale, and the host repeats those it still
  // means.
  if (wire_.poll(now)) {
    while (!outgoing_.empty()) {
      outgoing_.pop();
    }
  }
  if (wire_.ready() && !outgoing_.empty()) {
    wire_.send(outgoing_.pop(), now);
  }
  return earlier(hello_at_, wire_.deadline());
}

// Each `Init` is answered, since the tile or the parking tile may have restarted.
void HostInterface::take_from_mesh(const Packet& packet) {
  if (const auto init = decode<Init>(packet)) {
    address_ = Address{Address::Kind::host, init->tile.towards(opposite(init->direction)),
                       init->direction};
    hello_at_.reset();
    Packet response = encode(parking_address, InitResponse{});
    response.source = *address_;
    outgoing_.push(response);
  } else if (packet.target.kind == Address::Kind::host) {
    port_.send_serial(encode_serial(packet));
  }
}

}  // namespace rally
