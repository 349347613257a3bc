// The PC's end of a cable. A serial port and the twin look the same from here.
#pragma once

#include <chrono>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

namespace rally {

// Time on the board, since the link was opened. On a port it is the wall clock's.
using BoardTime = std::chrono::microseconds;

using Bytes = std::vector<std::uint8_t>;

class Link {
 public:
  virtual ~Link() = default;

  // Never blocks. Bytes that the other end has no room for are lost, as on a real line.
  virtual void send(std::span<const std::uint8_t> bytes) = 0;

  // Lets time pass until bytes arrive, which are appended to `received`, or until `deadline`.
  // Returns the time reached. Throws std::runtime_error when the device is gone.
  virtual BoardTime receive(Bytes& received, BoardTime deadline) = 0;

  // The port or address that it uses now; empty if it has none.
  [[nodiscard]] virtual std::string name() const { return {}; }

  // In words, why it carries nothing for now; otherwise empty.
  [[nodiscard]] virtual std::string trouble() const { return {}; }
};

}  // namespace rally
