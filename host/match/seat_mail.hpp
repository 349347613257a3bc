// Turns hands and drafts into the messages between master and client, and back.
#pragma once

#include <optional>

#include "firmware/protocol/seat_messages.hpp"
#include "host/match/own_seats.hpp"
#include "serial_bridge/outbox.hpp"

namespace rally {

// The host interface fills in the source. Marking it here keeps an echo from passing for news.
template <class Message>
void send_mail(Outbox& outbox, Address host, const Message& message) {
  Packet packet = encode(host, message);
  packet.source.kind = Address::Kind::host;
  outbox.send(packet);
}

// `seat` has a turn, in both.
Cards cards_of(const OwnSeat& seat, std::uint8_t edition);
void send_draft(Outbox& outbox, Address host, const OwnSeat& seat, std::uint8_t edition);

// `robots` are the public ones of that round.
SeatTurn turn_from(const Cards& cards, Robots robots);

// None unless they are the halves of one draft.
std::optional<Choices> draft_from(const std::optional<DraftSettings>& settings,
                                  const ReturnCards& cards);

}  // namespace rally
