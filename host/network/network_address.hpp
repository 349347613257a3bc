// An address as users write it: PORT, :PORT, HOST:PORT or [IPV6]:PORT.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace rally {

struct NetworkAddress {
  std::string host = "127.0.0.1";
  std::uint16_t port = 0;

  [[nodiscard]] std::string text() const;
};

// Without a host it is loopback. Throws std::invalid_argument for anything else.
NetworkAddress parse_network_address(std::string_view text);

}  // namespace rally
