// What a tile and a robot say to each other by light. A byte takes 31 ms, so frames are short:
// one byte of kind and sequence, the few fields of that kind, and a CRC.
#pragma once

#include "firmware/protocol/packet.hpp"
#include "firmware/protocol/traffic_messages.hpp"

namespace rally {

struct OpticalFrame {
  enum class Kind : std::uint8_t {
    // From the tile.
    move,
    look,    // asks for the front sensor's reading, while one navigation LED is lit
    settle,  // has a robot that was put down by hand centre itself
    errand,
    thanks,     // the greeting was heard
    misplaced,  // has a fresh robot greet on, since a hand must take it to another field
    introduce,  // has a robot start over, as if it had just been switched on
    census,     // the same, for those of `seats` that take themselves to be known
    // From the robot.
    moving,
    seen,
    result,
    greeting,  // repeated after switching on and after each move, until it is answered
  };

  Kind kind = Kind::thanks;
  std::uint8_t sequence = 0;  // of the move or the question
  Motion motion;
  Errand errand;
  ErrandResult result;
  std::uint16_t reading = 0;
  Seat seat = 0;  // the robot's id, less one
  Seats seats;
  bool fresh = false;     // it has had no move since it was switched on
  bool put_down = false;  // nobody knows its heading
  MoveReport report;
  bool battery_low = false;

  constexpr void fields(auto& io) {
    io.number(kind, up_to(Kind::greeting));
    io.number(sequence, sequence_range);
    if (kind == Kind::move) {
      pack(io, motion);
    }
    if (kind == Kind::errand) {
      pack(io, errand);
    }
    if (kind == Kind::result) {
      pack(io, result);
    }
    if (kind == Kind::seen) {
      io.number(reading, up_to(1023));
    }
    if (kind == Kind::greeting || kind == Kind::misplaced || kind == Kind::move ||
        kind == Kind::introduce) {
      io.number(seat, seat_range);
    }
    if (kind == Kind::census) {
      pack(io, seats);
    }
    if (kind == Kind::greeting) {
      pack_all(io, fresh, put_down, report, battery_low);
    }
  }
};

}  // namespace rally
