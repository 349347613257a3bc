// The conductor's requests that have had no reply. Those of one phase do not depend on one another,
// so after a fault these alone are sent again, and nothing is decided or told twice.
#pragma once

#include <algorithm>
#include <array>

#include "firmware/mesh/node.hpp"
#include "firmware/protocol/rule_messages.hpp"
#include "firmware/rules/conductor.hpp"

namespace rally {

class OpenRequests {
 public:
  // Under a number of its own, which is never 0.
  void send(const Request& request, Node& node) {
    Packet packet = encode(Address::of(target_of(request)), request);
    last_id_ = last_id_ % 255 + 1;
    packet.id = last_id_;
    const auto payload = packet.payload.view();
    if (size_ + header_size + payload.size() <= bytes_.size()) {
      const std::array header{packet.id, packet.type, static_cast<std::uint8_t>(payload.size())};
      std::copy(payload.begin(), payload.end(),
                std::copy(header.begin(), header.end(), bytes_.begin() + size_));
      size_ += header_size + payload.size();
    }
    node.send(packet);
  }

  void close(std::uint8_t id) {
    for (std::size_t at = 0; at < size_; at = after(at)) {
      if (bytes_[at] == id) {
        const auto* end =
            std::copy(bytes_.begin() + after(at), bytes_.begin() + size_, &bytes_[at]);
        size_ = static_cast<std::size_t>(end - bytes_.data());
        return;
      }
    }
  }

  void send_again(Node& node) const {
    for (std::size_t at = 0; at < size_; at = after(at)) {
      Packet packet{bytes_[at + 1], bytes_[at]};
      packet.payload.append(std::span(bytes_).subspan(at + header_size, bytes_[at + 2]));
      Handlers<Request>::dispatch(packet, [&packet](const Request& request) {
        packet.target = Address::of(target_of(request));
      });
      node.send(packet);
    }
  }

 private:
  static constexpr std::size_t header_size = 3;  // number, type and length
  // Only a robot's state is longer than a beam, and a phase sends at most one for each robot.
  static constexpr std::size_t beam_size = encode(Address{}, Laser{}).payload.view().size();
  static constexpr std::size_t capacity = max_requests_per_phase * (header_size + beam_size) +
                                          max_robots * (Packet::max_payload - beam_size);

  [[nodiscard]] std::size_t after(std::size_t at) const {
    return at + header_size + bytes_[at + 2];
  }

  std::array<std::uint8_t, capacity> bytes_{};
  std::size_t size_ = 0;
  std::uint8_t last_id_ = 0;
};

}  // namespace rally
