// The messages between the master and the other PCs of a match. They go from host to host, and no
// tile reads them. A client says all that it wants with every call, and the master only ever
// answers, so each may be lost or come twice.
#pragma once

#include "firmware/protocol/packet.hpp"

namespace rally {

// News from the parking tile: the host that it has last let lead, which may since have gone.
struct MasterAddress {
  Address address;  // of no host until there has been one
};

template <>
struct Codec<MasterAddress> {
  static constexpr std::uint8_t type = 100;
  static constexpr const char* name = "Master address";
  static constexpr void fields(auto& io, MasterAddress& message) { pack(io, message.address); }
};

// Ends each call of a client.
struct Join {
  std::uint8_t players = 1;
  SmallSet<std::uint8_t> people;  // which of them, from 0, are no bots
  Seats away;
  Seats lacks_draft;  // its seats for which it has no hand
  bool start_now = false;
};

template <>
struct Codec<Join> {
  static constexpr std::uint8_t type = 101;
  static constexpr const char* name = "Join";
  static constexpr void fields(auto& io, Join& message) {
    io.number(message.players, {1, max_robots});
    pack_all(io, message.people, message.away, message.lacks_draft, message.start_now);
  }
};

struct Welcome {
  Seats seats;  // the client's; none if there are too few for it, or it has left
  Seats free;
  bool loops = false;  // another match follows without a vote
};

template <>
struct Codec<Welcome> {
  static constexpr std::uint8_t type = 102;
  static constexpr const char* name = "Welcome";
  static constexpr void fields(auto& io, Welcome& message) {
    pack_all(io, message.seats, message.free, message.loops);
  }
};

// What is secret of a seat's turn, and how far the master has heard its player.
struct Cards {
  Seat seat = 0;
  std::uint16_t round = 0;
  Registers locked;
  std::array<Card, 12> cards{};  // those of the locked registers, then the hand, then none
  Direction facing = Direction::north;
  bool must_move_first = false;
  bool may_face = false;
  bool recompiled = false;
  bool confirmed = false;
  std::uint8_t edition = 0;  // of the latest draft that has arrived
};

template <>
struct Codec<Cards> {
  static constexpr std::uint8_t type = 7;
  static constexpr const char* name = "Cards";
  static constexpr void fields(auto& io, Cards& message) {
    io.number(message.seat, seat_range);
    io.number(message.round, word_range);
    pack(io, message.locked);
    for (Card& card : message.cards) {
      io.number(card.rank, card_range);
    }
    pack_all(io, message.facing, message.must_move_first, message.may_face, message.recompiled,
             message.confirmed);
    io.number(message.edition, byte_range);
  }
};

// A draft is too long for one packet. This half goes first.
struct DraftSettings {
  Seat seat = 0;
  std::uint8_t edition = 0;
  Direction facing = Direction::north;
  Options options;
  Wishes wishes;
};

template <>
struct Codec<DraftSettings> {
  static constexpr std::uint8_t type = 103;
  static constexpr const char* name = "Draft settings";
  static constexpr void fields(auto& io, DraftSettings& message) {
    io.number(message.seat, seat_range);
    io.number(message.edition, byte_range);
    pack_all(io, message.facing, message.options, message.wishes);
  }
};

struct ReturnCards {
  Seat seat = 0;
  std::uint8_t edition = 0;
  std::uint16_t round = 0;
  Program program{};
  Card kept;
  bool confirmed = false;
};

template <>
struct Codec<ReturnCards> {
  static constexpr std::uint8_t type = 20;
  static constexpr const char* name = "Return cards";
  static constexpr void fields(auto& io, ReturnCards& message) {
    io.number(message.seat, seat_range);
    io.number(message.edition, byte_range);
    io.number(message.round, word_range);
    pack(io, message.program);
    io.number(message.kept.rank, card_range);
    pack(io, message.confirmed);
  }
};

struct AskNewHand {
  Seat seat = 0;
  std::uint16_t round = 0;
};

template <>
struct Codec<AskNewHand> {
  static constexpr std::uint8_t type = 104;
  static constexpr const char* name = "Recompile";
  static constexpr void fields(auto& io, AskNewHand& message) {
    io.number(message.seat, seat_range);
    io.number(message.round, word_range);
  }
};

struct SeatVote {
  Seat seat = 0;
  bool again = false;
};

template <>
struct Codec<SeatVote> {
  static constexpr std::uint8_t type = 21;
  static constexpr const char* name = "Vote";
  static constexpr void fields(auto& io, SeatVote& message) {
    io.number(message.seat, seat_range);
    pack(io, message.again);
  }
};

struct Leaving {};

template <>
struct Codec<Leaving> {
  static constexpr std::uint8_t type = 24;
  static constexpr const char* name = "Leaving";
  static constexpr void fields(auto& /*io*/, Leaving& /*message*/) {}
};

}  // namespace rally
