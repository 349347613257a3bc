#include "host/telemetry/message_wording.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <sstream>

#include "firmware/protocol/messages.hpp"
#include "host/files/input.hpp"
#include "host/telemetry/field_wording.hpp"

namespace rally {
namespace {

template <class... Messages>
std::vector<MessageType> types_of(const std::variant<Messages...>& /*any*/) {
  std::vector<MessageType> types{{Codec<Messages>::type, Codec<Messages>::name}...};
  std::ranges::sort(types, {}, &MessageType::name);
  return types;
}

bool is_polling(std::uint8_t type) {
  return type == Codec<Ping>::type || type == Codec<Pong>::type ||
         type == Codec<DescribeLinks>::type || type == Codec<LinkInfo>::type ||
         type == Codec<AskVersion>::type || type == Codec<TileVersion>::type || is_inspection(type);
}

bool has_each_word(const MessageWords& words, const std::string& wanted) {
  const std::string text = plain_word(
      fmt::format("{}\n{}\n{}\n{}", words.source, words.target, words.name, words.fields));
  std::istringstream stream(plain_word(wanted));
  for (std::string word; stream >> word;) {
    if (text.find(word) == std::string::npos) {
      return false;
    }
  }
  return true;
}

}  // namespace

const std::vector<MessageType>& message_types() {
  static const std::vector<MessageType> types = types_of(AnyMessage{});
  return types;
}

std::string message_name(std::uint8_t type) {
  const auto known = std::ranges::find(message_types(), type, &MessageType::type);
  return known == message_types().end() ? fmt::format("Type {}", type) : std::string(known->name);
}

MessageWords words_of(const MessageRow& row) {
  if (!row.packet) {
    return {.target = "PC", .name = "Bad frame", .fields = "wrong check sum or length"};
  }
  // The host interface fills in a PC's own address.
  const Packet& packet = *row.packet;
  MessageWords words{row.to_board ? "PC" : address_text(packet.source),
                     row.to_board ? address_text(packet.target) : "PC", message_name(packet.type)};
  FieldWording wording;
  const auto describe = [&](const auto& message) { words.fields = wording.of_message(message); };
  if (row.is_private()) {
    words.fields = "private, from one PC to another";
  } else if (!Handlers<AnyMessage>::dispatch(packet, describe)) {
    words.fields = fmt::format("not understood: {:02x}", fmt::join(packet.payload.view(), " "));
  }
  words.seats = wording.seats();
  return words;
}

bool passes(const MessageFilter& filter, const MessageRow& row) {
  const bool of_the_type = filter.type
                               ? row.packet && row.packet->type == *filter.type
                               : filter.polling || !row.packet || !is_polling(row.packet->type);
  if (!of_the_type || filter.to_board.value_or(row.to_board) != row.to_board) {
    return false;
  }
  if (!filter.seat && filter.text.empty()) {
    return true;
  }
  const MessageWords words = words_of(row);
  return (!filter.seat || words.seats.has(*filter.seat)) && has_each_word(words, filter.text);
}

}  // namespace rally
