// One end of the optical link: an LED, and a phototransistor that is blind while that LED is lit.
//
// The sender blinks until it sees light in a gap, the receiver answers by blinking, the sender goes
// dark, the receiver goes dark too, and the sender sends. A lit centre LED blinks in the same way
// with nothing to send, so a tile marks a real call with a flash and a pause. When both ends call,
// the robot's frame goes first.
#pragma once

#include <optional>

#include "firmware/link/frame_ring.hpp"
#include "firmware/link/optical_symbols.hpp"
#include "firmware/protocol/instant.hpp"

namespace rally {

// 12 kHz, for symbols at 4 kHz. Both ends must agree within a few percent.
inline constexpr std::uint16_t optical_sample_us = 83;

// How long an end waits for the other's next step.
inline constexpr std::uint32_t optical_patience_us = 125'000;

class OpticalBits {
 public:
  enum class End : std::uint8_t { tile, robot };

  explicit OpticalBits(End end = End::tile, std::uint16_t sample_us = optical_sample_us)
      : sample_us_(sample_us), end_(end) {}

  // For the main loop. A frame is dropped without room, and after 1/8 s without an answer.
  void send(const OpticalBytes& frame) { outgoing_.push_frame(frame.view()); }
  [[nodiscard]] bool has_frame() const { return !incoming_.empty(); }
  OpticalBytes take() { return incoming_.take_frame<OpticalBytes>(); }

  // Of a tile: the LED is a navigation light between frames.
  void set_lit(bool lit) { lit_ = lit; }

  // Takes the sample that is due at the deadline, and returns whether the LED is to be on.
  bool step(bool light);

  [[nodiscard]] Instant deadline() const { return due_; }

  // It has nothing to do until light comes, and may be left without steps until `resume`.
  [[nodiscard]] bool quiet() const { return state_ == State::idle && outgoing_.empty() && !lit_; }
  void resume(Instant now) {
    due_ = now;
    dark_glances_ = long_dark;
  }

  [[nodiscard]] OpticalError last_error() const { return last_error_; }

 private:
  enum class State : std::uint8_t {
    idle,
    shining,
    marking,
    calling,
    awaiting_dark,
    sending,
    answering,
    listening,
  };

  static constexpr std::uint8_t long_dark = 255;

  // These return the number of samples until the next step.
  int advance(bool light);
  int choose(bool light);
  int glance(bool light);
  int mark();
  int begin_blinking(State state);
  int blink(bool light);
  int end_cycle(bool light);
  int await_dark(bool light);
  int flash();
  int listen(bool light);
  int finish(OpticalError error);

  void start_waiting();
  [[nodiscard]] bool waited_too_long() const { return due_.us_until(gives_up_at_) < 0; }

  Instant due_;
  Instant gives_up_at_;
  std::uint16_t sample_us_;
  End end_;
  State state_ = State::idle;
  bool led_ = false;
  volatile bool lit_ = false;
  std::uint8_t count_ = 0;    // cycles of blinking, or symbols of waiting or of darkness to send
  std::uint8_t samples_ = 0;  // taken in this gap, or dark ones in a row
  std::uint8_t votes_ = 0;    // for light in this gap
  std::uint8_t dark_glances_ = long_dark;
  OpticalError last_error_ = OpticalError::none;
  SymbolWriter writer_;
  SymbolReader reader_;
  FrameRing<16> outgoing_;
  FrameRing<16> incoming_;
};

}  // namespace rally
