// Joins one of the twin's host interfaces to a pseudo-terminal.
#pragma once

#include <string>

#include "serial_bridge/pseudo_terminal.hpp"
#include "twin/world/world.hpp"

namespace rally {

class PtyBridge {
 public:
  PtyBridge(const std::string& link, int host) : terminal_(link), host_(host) {}

  // Moves what there is, both ways, and never waits. `world` is a World or a ChipLink.
  void exchange(auto& world) {
    // A twin at full speed outruns a reader for a while. What nobody reads is dropped in the end,
    // and a reader that comes back sees a gap and asks for the state again.
    constexpr std::size_t most_unread = 1 << 20;
    Bytes from_client;
    terminal_.read(from_client);
    world.write(host_, from_client);
    world.read(host_, unread_);
    if (!unread_.empty()) {
      const auto written = static_cast<std::ptrdiff_t>(terminal_.write(unread_));
      unread_.erase(unread_.begin(), unread_.begin() + written);
    }
    if (unread_.size() > most_unread) {
      unread_.clear();
    }
  }

 private:
  PseudoTerminal terminal_;
  int host_;
  Bytes unread_;
};

}  // namespace rally
