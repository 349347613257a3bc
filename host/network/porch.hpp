// Where a relay's callers wait while it has seats for players, until their first bytes tell a
// viewer from a player. It is for the relay alone, as it holds Asio's types.
#pragma once

#include <asio/ip/tcp.hpp>
#include <deque>
#include <list>
#include <mutex>

#include "host/network/relay.hpp"

namespace rally {

// Once `close` has returned, that door is not in use.
class Doors {
 public:
  using Place = std::list<Relay::Door>::iterator;

  Place open(Relay::Door door);
  void close(Place place);
  [[nodiscard]] bool any() const;

  // As the newest door does.
  std::string knock(Descriptor& socket, const std::string& heard);

 private:
  mutable std::mutex mutex_;
  std::list<Relay::Door> doors_;
};

class Porch {
 public:
  using Socket = asio::ip::tcp::socket;

  Porch(Doors& doors, std::function<void(Socket)> admit_viewer)
      : doors_(doors), admit_viewer_(std::move(admit_viewer)) {}

  void receive(Socket socket);

 private:
  struct Caller {
    Socket socket;
    char first = 0;
    std::string heard;
  };

  void hear_player(const std::shared_ptr<Caller>& caller);

  Doors& doors_;
  std::function<void(Socket)> admit_viewer_;
  std::deque<std::weak_ptr<Caller>> waiting_;
};

}  // namespace rally
