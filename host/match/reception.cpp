#include "host/match/reception.hpp"

#include <algorithm>
#include <bit>

namespace rally {

Reception::Reception(Seating& seating, const MatchSettings& settings)
    : seating_(seating), loops_(settings.loop) {}

void Reception::expect(const SeatOwners& owners) {
  for (const Seat seat : seating_.client_seats()) {
    places_[seat].owner = owners.hosts[seat];
    resumed_ = resumed_ || owners.hosts[seat];
    seating_.set_client(seat, owners.hosts[seat] ? Seating::Pc::gone : Seating::Pc::none);
  }
  seating_.await(owners.expected);
}

void Reception::forget_the_gone() {
  for (const Seat seat : seating_.client_seats()) {
    if (!places_[seat].heard_at) {
      places_[seat] = {};
      seating_.set_client(seat, Seating::Pc::none);
    }
  }
}

SeatOwners Reception::owners() const {
  SeatOwners owners{.expected = seating_.awaited()};
  for (const Seat seat : seating_.client_seats()) {
    owners.hosts[seat] = places_[seat].owner;
    if (places_[seat].heard_at) {
      owners.expected.add(seat);
    }
  }
  return owners;
}

Seats Reception::seats_of(const std::optional<Address>& host) const {
  Seats seats;
  for (const Seat seat : seating_.client_seats()) {
    if (places_[seat].owner == host) {
      seats.add(seat);
    }
  }
  return seats;
}

bool Reception::plays(Address host, Seat seat) const {
  return places_[seat].owner == host && places_[seat].heard_at;
}

// A PC that has had seats gets those back. A new one gets all that it asks for, or none.
Seats Reception::grant(Address host, int players) {
  Seats offer = seats_of(host);
  if (!offer.any()) {
    offer = seats_of(std::nullopt);
    if (std::popcount(offer.bits) < players) {
      return {};
    }
  }
  Seats granted;
  for (; players > 0 && offer.any(); --players) {
    granted.add(offer.take_first());
  }
  return granted;
}

// Until play has begun, whoever goes makes room for another.
void Reception::drop(Seat seat) {
  places_[seat].heard_at.reset();
  if (seating_.waiting() && !resumed_) {
    places_[seat] = {};
  }
  seating_.set_client(seat, places_[seat].owner ? Seating::Pc::gone : Seating::Pc::none);
}

void Reception::remember(const Call& call) {
  std::erase_if(calls_, [&](const Call& earlier) { return earlier.host == call.host; });
  calls_.push_back(call);
}

void Reception::take(const Join& join, Address host, BoardTime now) {
  const Seats seats = grant(host, join.players);
  std::uint8_t player = 0;
  for (const Seat seat : seats) {
    places_[seat].owner = host;
    places_[seat].heard_at = now;
    seating_.set_client(seat, join.people.has(player++) ? Seating::Pc::person : Seating::Pc::bot);
    seating_.act_for(seat, seat_action::SetAway{join.away.has(seat)});
    if (join.start_now) {
      seating_.act_for(seat, seat_action::StartNow{});
    }
  }
  remember({host, seats, join.lacks_draft});
}

void Reception::take(const Leaving& /*leaving*/, Address host, BoardTime /*now*/) {
  for (const Seat seat : seats_of(host)) {
    drop(seat);
  }
  remember({host});
}

void Reception::take(const auto& message, Address host, BoardTime /*now*/) {
  if (plays(host, message.seat)) {
    take(message);
  }
}

void Reception::take(const ReturnCards& cards) {
  if (const auto choices = draft_from(places_[cards.seat].settings, cards)) {
    seating_.take_edition(cards.seat, cards.round, cards.edition);
    seating_.act_for(cards.seat, cards.confirmed
                                     ? SeatAction(seat_action::Confirm{cards.round, *choices})
                                     : SeatAction(seat_action::Draft{cards.round, *choices}));
  }
}

void Reception::take(const AskNewHand& request) {
  seating_.act_for(request.seat, seat_action::Recompile{request.round});
}

void Reception::take(const SeatVote& vote) {
  seating_.act_for(vote.seat, seat_action::Vote{vote.again});
}

void Reception::heard(const Packet& packet, BoardTime now) {
  using Mail =
      std::variant<Join, Leaving, SeatName, DraftSettings, ReturnCards, AskNewHand, SeatVote>;
  Handlers<Mail>::dispatch(packet,
                           [&](const auto& message) { this->take(message, packet.source, now); });
}

BoardTime Reception::drop_the_silent(BoardTime now) {
  BoardTime due = BoardTime::max();
  for (const Seat seat : seating_.client_seats()) {
    const auto heard_at = places_[seat].heard_at;
    if (heard_at && now >= *heard_at + client_patience) {
      drop(seat);
      due = now;
    } else if (heard_at) {
      due = std::min(due, *heard_at + client_patience);
    }
  }
  return due;
}

void Reception::answer(Outbox& outbox) {
  for (const Call& call : calls_) {
    send_mail(outbox, call.host, Welcome{call.seats, seats_of(std::nullopt), loops_});
    for (const Seat seat : call.seats) {
      const OwnSeat& view = seating_.view(seat);
      if (!view.turn || !plays(call.host, seat)) {
        continue;
      }
      if (call.lacks_draft.has(seat) || view.confirmed) {
        send_draft(outbox, call.host, view, seating_.edition(seat));
      }
      send_mail(outbox, call.host, cards_of(view, seating_.edition(seat)));
    }
  }
  calls_.clear();
}

}  // namespace rally
