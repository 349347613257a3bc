// Searches all that a host has received for what it must not know.
#pragma once

#include <gtest/gtest.h>

#include "firmware/link/serial_frame.hpp"
#include "firmware/protocol/messages.hpp"
#include "serial_bridge/link.hpp"

namespace rally {

// Every byte must be part of a known packet, so nothing can hide between them.
inline void expect_no_secrets(const Bytes& bytes, Seats own, std::uint64_t seed) {
  SerialDecoder decoder;
  int hands = 0;
  for (const std::uint8_t byte : bytes) {
    const auto result = decoder.feed(byte);
    if (result == SerialDecoder::Result::incomplete) {
      continue;
    }
    ASSERT_EQ(result, SerialDecoder::Result::packet);
    const Packet& packet = decoder.packet();
    EXPECT_TRUE(Handlers<AnyMessage>::dispatch(packet, [](const auto& /*message*/) {}));
    const bool secret = Handlers<std::variant<Cards, DraftSettings, ReturnCards>>::dispatch(
        packet, [&](const auto& message) { EXPECT_TRUE(own.has(message.seat)); });
    hands += secret ? 1 : 0;
    EXPECT_TRUE(packet.source.kind != Address::Kind::host || secret || decode<Welcome>(packet));
    const auto payload = packet.payload.view();
    for (std::size_t start = 0; start + 32 <= payload.size() * 8; ++start) {
      std::uint32_t word = 0;
      for (std::size_t bit = 0; bit < 32; ++bit) {
        word |= (payload[(start + bit) / 8] >> (start + bit) % 8 & 1U) << bit;
      }
      ASSERT_TRUE(word != static_cast<std::uint32_t>(seed) && word != seed >> 32);
    }
  }
  EXPECT_EQ(hands > 0, own.any());
}

}  // namespace rally
