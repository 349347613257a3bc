// A bare socket on loopback, to play a viewer or a service that is not ours.
#pragma once

#include <netinet/in.h>
#include <poll.h>
#include <sys/socket.h>

#include <array>
#include <stdexcept>

#include "serial_bridge/descriptor.hpp"
#include "serial_bridge/link.hpp"

namespace rally {

class TestSocket {
 public:
  static TestSocket connected_to(std::uint16_t port) {
    TestSocket socket;
    constexpr int small_buffer = 2048;
    ::setsockopt(socket.number(), SOL_SOCKET, SO_RCVBUF, &small_buffer, sizeof small_buffer);
    sockaddr_in place = on_loopback(port);
    require(::connect(socket.number(), reinterpret_cast<sockaddr*>(&place), sizeof place));
    return socket;
  }

  // It holds a free port, on which nothing listens yet.
  static TestSocket bound() {
    TestSocket socket;
    sockaddr_in place = on_loopback(0);
    require(::bind(socket.number(), reinterpret_cast<sockaddr*>(&place), sizeof place));
    return socket;
  }

  void listen() const { require(::listen(number(), 4)); }
  [[nodiscard]] TestSocket accept() const {
    return TestSocket(::accept(number(), nullptr, nullptr));
  }

  [[nodiscard]] std::uint16_t port() const {
    sockaddr_in place{};
    socklen_t size = sizeof place;
    require(::getsockname(number(), reinterpret_cast<sockaddr*>(&place), &size));
    return ntohs(place.sin_port);
  }

  void write(std::span<const std::uint8_t> bytes) const {
    ::send(number(), bytes.data(), bytes.size(), MSG_NOSIGNAL | MSG_DONTWAIT);
  }

  // Appends what comes next. False once the other end has closed, or after 20 s.
  bool read(Bytes& received) const {
    pollfd watched{number(), POLLIN, 0};
    std::array<std::uint8_t, 4096> block{};
    const ssize_t size =
        ::poll(&watched, 1, 20'000) == 1 ? ::recv(number(), block.data(), block.size(), 0) : 0;
    received.insert(received.end(), block.begin(), block.begin() + std::max<ssize_t>(size, 0));
    return size > 0;
  }

 private:
  explicit TestSocket(int number = ::socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0))
      : descriptor_(number) {}

  static sockaddr_in on_loopback(std::uint16_t port) {
    return {.sin_family = AF_INET, .sin_port = htons(port), .sin_addr = {htonl(INADDR_LOOPBACK)}};
  }

  static void require(int result) {
    if (result != 0) {
      throw std::runtime_error("a test's socket has failed");
    }
  }

  [[nodiscard]] int number() const { return descriptor_.number(); }

  Descriptor descriptor_;
};

}  // namespace rally
