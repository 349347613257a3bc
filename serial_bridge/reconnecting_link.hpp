// A link that outlives its line. Its time runs on while the line is gone, it opens the line again
// as soon as it can, and it tells of both by a `LineNote` among the bytes.
#pragma once

#include <functional>
#include <memory>

#include "firmware/link/serial_frame.hpp"
#include "firmware/protocol/line_messages.hpp"
#include "serial_bridge/link.hpp"

namespace rally {

inline constexpr BoardTime reconnect_interval = std::chrono::milliseconds(250);

struct Reconnecting {
  // Null while there is nothing to open. It may throw, and must not wait.
  std::function<std::unique_ptr<Link>()> open;
  LineStatus meanwhile = LineStatus::unplugged;
  BoardTime interval = reconnect_interval;
};

// Its `receive` never throws, and may return before the deadline.
std::unique_ptr<Link> keep_connected(std::unique_ptr<Link> line, Reconnecting how);

// Its opening flag ends any frame that was cut short.
SerialFrame line_note_frame(LineNote note);

}  // namespace rally
