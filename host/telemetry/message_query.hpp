// Which of the messages on the serial line someone wants to see.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "firmware/rules/robot.hpp"
#include "serial_bridge/link.hpp"

namespace rally {

struct MessageFilter {
  std::string text;  // each of its words must occur in the row, in any case
  std::optional<std::uint8_t> type;
  std::optional<Seat> seat;
  std::optional<bool> to_board;
  bool polling = false;  // also pings and the questions about links, unless `type` asks for one

  friend bool operator==(const MessageFilter&, const MessageFilter&) = default;
};

struct MessageQuery {
  MessageFilter filter;
  std::optional<BoardTime> around;  // none for those that lead up to the cursor

  friend bool operator==(const MessageQuery&, const MessageQuery&) = default;
};

struct MessagePage;

}  // namespace rally
