// The hosts that watch. All news leaves from the parking tile, so every host hears the same
// things in the same order, numbered so that it notices a gap.
#pragma once

#include <optional>

#include "firmware/mesh/node.hpp"
#include "firmware/traffic/short_list.hpp"

namespace rally {

// Four PCs for players, and one more for bots or a projector.
inline constexpr int max_hosts = 5;

class Audience {
 public:
  struct Host {
    Address address;
    std::uint8_t count = 0;
    bool watching = false;
    std::optional<int> briefing;  // the next item of the whole state that it is to be told
    std::optional<std::uint8_t> mesh_item;  // the same, of how the mesh fares
  };

  explicit Audience(Node& node) : node_(node) {}

  // A host interface beyond the limit is not served.
  void add(Address address) {
    if (find(address) == nullptr) {
      hosts_.add({address});
    }
  }

  Host* find(Address address) {
    for (int number = 0; number < size(); ++number) {
      if (hosts_[number].address == address) {
        return &hosts_[number];
      }
    }
    return nullptr;
  }

  [[nodiscard]] int size() const { return hosts_.size(); }
  Host& operator[](int number) { return hosts_[number]; }

  void tell(Host& host, Packet packet) {
    packet.target = host.address;
    packet.id = ++host.count;
    node_.send(packet);
  }

  template <class Message>
  void publish(const Message& message) {
    const Packet packet = encode(Address{}, message);
    for (int number = 0; number < size(); ++number) {
      if (hosts_[number].watching) {
        tell(hosts_[number], packet);
      }
    }
  }

 private:
  Node& node_;
  ShortList<Host, max_hosts> hosts_;
};

}  // namespace rally
