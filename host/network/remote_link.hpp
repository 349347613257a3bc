// A remote viewer's end of a `Relay`, as a link that connects again by itself.
#pragma once

#include <memory>

#include "host/network/network_address.hpp"
#include "serial_bridge/link.hpp"

namespace rally {

// Waits for the relay's first frame, for `patience` at most; a connection that is quiet for so long
// later is made anew. Throws std::invalid_argument if nothing is there, or something else, or the
// relay is full.
std::unique_ptr<Link> connect_to_relay(const NetworkAddress& address,
                                       BoardTime patience = std::chrono::seconds(5));

}  // namespace rally
