// Frames as bits on the open-drain CLOCK and DATA lines of up to four sides.
//
// CLOCK carries only short pulses, which an edge interrupt latches, so nobody has to read its
// level. A sender asks for the wire with a pulse, and the other end grants it by pulling DATA low
// until the next pulse. Then each pulse marks a bit on DATA: a length byte and a frame, for as many
// frames as are ready. Silence frees the wire.
//
// An end is deaf during its own pulse. So of two that ask at once at most one hears the other, and
// it gives way. If neither does, they ask again after random waits. No frame is lost either way.
#pragma once

#include <array>
#include <optional>

#include "firmware/link/frame_ring.hpp"
#include "firmware/link/wire.hpp"

namespace rally {

// DATA stays as it is for at least this long after a pulse, however late that pulse was. So a
// receiver may always be this late, and later by as long as the sender's own interrupt takes.
inline constexpr std::uint32_t wire_hold_us = 12;

// A bit for each side, by `index`.
struct WirePins {
  unsigned clock_pulses = 0;
  unsigned data_low = 0;
};

class WireBits {
 public:
  // For the main loop. Have `step` called after sending. Without room a frame is dropped, and so it
  // is when nobody grants the wire.
  void send(Direction side, const WireFrame& frame);
  std::optional<WireFrame> take(Direction side);

  // True once after frames have arrived.
  bool take_news() {
    const bool news = arrived_;
    if (news) {
      arrived_ = false;
    }
    return news;
  }

  // For the interrupt: after a pulse of the other end, and at the deadline. `seen` has the pulses
  // since the last step, and DATA as read after them. Set DATA as the result says, then pulse.
  WirePins step(WirePins seen, Instant now);

  // Call after each step, as soon as its pulses have begun.
  Deadline deadline(Instant now);

 private:
  enum class State : std::uint8_t { idle, resting, asking, sending, granting, receiving };

  // The longest frame twice, and an answer to each.
  using Ring = FrameRing<64>;

  struct Side {
    State state = State::idle;
    std::uint8_t byte = 0;
    std::uint8_t bits = 0;  // of `byte`: left to send, or received
    std::uint8_t bytes_left = 0;
    std::uint8_t asks_left = 0;
    bool keeps_frame = false;
    Instant due;
    Ring outgoing;
    Ring incoming;
  };

  void hear_pulse(Side& side, unsigned mask, bool low, Instant now);
  void hear_byte(Side& side);
  void tick(WirePins seen, Instant now);
  void act(Side& side, unsigned mask, bool low, Instant now);
  void ask(Side& side, unsigned mask, Instant now);
  void send_bit(Side& side, unsigned mask, Instant now);

  WirePins pins_;
  Instant tick_at_;  // all sides send in step, so that one interrupt serves them
  std::uint32_t luck_ = 0;
  unsigned busy_ = 0;     // the sides that are not idle
  bool talking_ = false;  // one of them asks or sends
  bool ticked_ = false;
  std::uint8_t bit_us_ = wire_bit_us;
  volatile bool posted_ = false;
  volatile bool arrived_ = false;
  std::array<Side, 4> sides_{};
};

}  // namespace rally
