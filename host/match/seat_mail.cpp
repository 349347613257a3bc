#include "host/match/seat_mail.hpp"

namespace rally {

Cards cards_of(const OwnSeat& seat, std::uint8_t edition) {
  const SeatTurn& turn = *seat.turn;
  Cards message{.seat = seat.seat,
                .round = static_cast<std::uint16_t>(turn.round),
                .facing = turn.robot().facing,
                .must_move_first = turn.must_move_first,
                .may_face = turn.may_face,
                .recompiled = turn.recompiled,
                .confirmed = seat.confirmed,
                .edition = edition};
  std::size_t count = 0;
  for (int slot = 0; slot < registers_per_round; ++slot) {
    if (turn.locked[slot] != Card{}) {
      message.locked.bits |= 1U << slot;
      message.cards.at(count++) = turn.locked[slot];
    }
  }
  for (const Card card : turn.hand) {
    message.cards.at(count++) = card;
  }
  return message;
}

void send_draft(Outbox& outbox, Address host, const OwnSeat& seat, std::uint8_t edition) {
  const Choices& draft = seat.draft;
  send_mail(outbox, host,
            DraftSettings{seat.seat, edition, draft.facing, draft.options, draft.wishes});
  send_mail(outbox, host,
            ReturnCards{seat.seat, edition, static_cast<std::uint16_t>(seat.turn->round),
                        draft.program, draft.kept, seat.confirmed});
}

SeatTurn turn_from(const Cards& cards, Robots robots) {
  for (const Seat seat : seats_with(robots, Presence::waiting)) {
    robots[seat].at = robots[seat].archive;
  }
  robots[cards.seat].facing = cards.facing;
  SeatTurn turn{.seat = cards.seat,
                .round = cards.round,
                .robots = robots,
                .must_move_first = cards.must_move_first,
                .may_face = cards.may_face,
                .recompiled = cards.recompiled};
  const auto* next = cards.cards.begin();
  for (int slot = 0; slot < registers_per_round; ++slot) {
    turn.locked[slot] = cards.locked.has(slot + 1) ? *next++ : Card{};
  }
  turn.hand.assign(next, std::find(next, cards.cards.end(), Card{}));
  return turn;
}

std::optional<Choices> draft_from(const std::optional<DraftSettings>& settings,
                                  const ReturnCards& cards) {
  if (!settings || settings->seat != cards.seat || settings->edition != cards.edition) {
    return std::nullopt;
  }
  return Choices{cards.program, settings->facing, settings->options, settings->wishes, cards.kept};
}

}  // namespace rally
