#include "host/network/network_address.hpp"

#include "host/files/input.hpp"
#include "host/files/number_text.hpp"

namespace rally {

std::string NetworkAddress::text() const {
  return host.find(':') == std::string::npos ? fmt::format("{}:{}", host, port)
                                             : fmt::format("[{}]:{}", host, port);
}

NetworkAddress parse_network_address(std::string_view text) {
  const std::size_t colon = text.rfind(':');
  const bool has_host = colon != std::string_view::npos;
  const std::string_view digits = has_host ? text.substr(colon + 1) : text;
  std::string_view host = has_host ? text.substr(0, colon) : "";
  const bool bracketed = host.size() > 2 && host.starts_with('[') && host.ends_with(']');
  const auto port = number_from<std::uint16_t>(digits);
  if (!port || (!bracketed && host.find_first_of(":[]") != std::string_view::npos)) {
    refuse(
        "{} is no address; give PORT or HOST:PORT with a port up to 65535, such as 7420 or "
        "192.168.1.5:7420",
        excerpt(text));
  }
  NetworkAddress address{.port = *port};
  if (!host.empty()) {
    address.host = bracketed ? host.substr(1, host.size() - 2) : host;
  }
  return address;
}

}  // namespace rally
