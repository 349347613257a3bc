// Serves a session's public news to remote viewers over TCP, in the bytes that a board speaks. It
// has a thread of its own, so no viewer can hold up the session, and nothing that one sends gets
// past it.
#pragma once

#include <functional>
#include <memory>

#include "host/network/network_address.hpp"
#include "serial_bridge/link.hpp"

namespace rally {

class Descriptor;

struct RelayLimits {
  std::size_t viewers = 200;
  std::size_t unsent_bytes = 1 << 20;  // for each; one that is further behind is dropped
};

class Relay {
 public:
  // Hears all that comes from one session's board.
  using Tap = std::function<void(std::span<const std::uint8_t>, BoardTime)>;

  // Gets a caller whose first line begins with `{`, and all that it has sent, on the relay's
  // thread. It takes the socket, or returns the line with which the caller is turned away.
  using Door = std::function<std::string(Descriptor& socket, const std::string& heard)>;

  // Port 0 picks a free one. Throws std::invalid_argument if it cannot listen there.
  explicit Relay(const NetworkAddress& address, RelayLimits limits = {});

  // Gives the viewers a second to take the last news.
  ~Relay();

  // The session counts for as long as its tap exists, which keeps the relay alive.
  static Tap tap(const std::shared_ptr<Relay>& relay);

  // For players of remote seats, for as long as the result exists. The newest door counts.
  static std::shared_ptr<void> open_door(const std::shared_ptr<Relay>& relay, Door door);

  [[nodiscard]] const NetworkAddress& address() const;
  [[nodiscard]] bool is_loopback() const;
  [[nodiscard]] std::size_t viewers() const;

 private:
  class Server;

  std::unique_ptr<Server> server_;
};

}  // namespace rally
