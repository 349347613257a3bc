// The board's end of a cable that other programs open like a serial port. Clients may come and
// go, and nothing here ever waits for one.
#pragma once

#include <string>

#include "serial_bridge/descriptor.hpp"
#include "serial_bridge/link.hpp"

namespace rally {

// It is a symbolic link, or a chain of them, and the terminal that it was made for has not ended.
bool links_to_own_terminal(const std::string& link);

class PseudoTerminal {
 public:
  // Makes a symbolic link to the terminal at `link`. Only a link whose terminal has ended is
  // replaced; anything else there throws std::invalid_argument.
  explicit PseudoTerminal(const std::string& link);
  PseudoTerminal(const PseudoTerminal&) = delete;
  PseudoTerminal& operator=(const PseudoTerminal&) = delete;

  // Removes the link. A client loses what it has not read yet.
  ~PseudoTerminal();

  // Returns how many of the bytes there was room for.
  std::size_t write(std::span<const std::uint8_t> bytes);

  // Appends what has arrived.
  void read(Bytes& received);

 private:
  std::string link_;
  std::string device_;
  Descriptor board_end_;
  // Held open, or the board's end would fail whenever there is no client.
  Descriptor client_end_;
};

// Whether `path` leads to one, and so to a program rather than to a cable.
bool is_pseudo_terminal(const std::string& path);

}  // namespace rally
