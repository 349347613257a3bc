// Any packet on the serial line in words. The fields come from the message's own struct.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "firmware/protocol/packet.hpp"
#include "host/telemetry/message_query.hpp"

namespace rally {

struct MessageRow {
  std::uint64_t id = 0;  // rises along the line's history
  BoardTime time{};
  bool to_board = false;
  std::optional<Packet> packet;  // none for a frame that could not be read

  // From one PC to another: it may hold a hand or a draft.
  [[nodiscard]] bool is_private() const {
    return packet && (to_board ? packet->target : packet->source).kind == Address::Kind::host;
  }
};

struct MessagePage {
  MessageQuery query;
  std::vector<MessageRow> rows;  // in order; private ones have lost their payload
  // Set while there may be more, to how far the search has come.
  std::optional<BoardTime> searching_at;
};

struct MessageWords {
  std::string source;
  std::string target;
  std::string name;
  std::string fields;
  Seats seats;  // that the fields name
};

MessageWords words_of(const MessageRow& row);

bool passes(const MessageFilter& filter, const MessageRow& row);

struct MessageType {
  std::uint8_t type = 0;
  std::string_view name;
};

// All there are, by name.
const std::vector<MessageType>& message_types();

// "Drive", or "Type 201".
std::string message_name(std::uint8_t type);

}  // namespace rally
