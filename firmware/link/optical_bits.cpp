#include "firmware/link/optical_bits.hpp"

namespace rally {
namespace {

constexpr int symbols(int count) {
  return count * samples_per_symbol;
}

constexpr int tile_ones = 38;
constexpr int robot_ones = 20;

// A gap of three symbols: the phototransistor recovers, and then three samples vote.
constexpr int recovery_samples = 5;
constexpr int samples_between_votes = 2;
constexpr int votes_per_gap = 3;

// An idle robot looks only this often. The mark's flash meets a glance and its pause two or three,
// while no two glances in a row fall into the gaps of a shining LED.
constexpr int glance_symbols = 8;
constexpr int mark_flash_symbols = 12;
constexpr int mark_pause_symbols = 20;

// Light may be that of a tile which has not yet noticed the robot. It has after two of its cycles.
constexpr int least_robot_cycles = 4;

constexpr int dark_symbols_before_sending = 5;  // more than a gap
constexpr int most_symbols_until_dark = 60;     // more than a tile's cycle
constexpr int rest_symbols = 6;                 // in which the receiver notices the end

}  // namespace

bool OpticalBits::step(bool light) {
  due_ = due_.after(advance(light) * sample_us_);
  return led_;
}

int OpticalBits::advance(bool light) {
  if (state_ == State::listening) {
    return listen(light);
  }
  switch (state_) {
    case State::idle:
      return end_ == End::tile ? choose(light) : glance(light);
    case State::marking:
      return mark();
    case State::awaiting_dark:
      return await_dark(light);
    case State::sending:
      return flash();
    default:
      return blink(light);
  }
}

void OpticalBits::start_waiting() {
  gives_up_at_ = due_.after(optical_patience_us);
}

int OpticalBits::choose(bool light) {
  start_waiting();
  if (light) {
    return begin_blinking(State::answering);
  }
  if (!outgoing_.empty()) {
    state_ = State::marking;
    led_ = true;
    return symbols(mark_flash_symbols);
  }
  return lit_ ? begin_blinking(State::shining) : finish(OpticalError::none);
}

int OpticalBits::glance(bool light) {
  const bool marked = light && dark_glances_ >= 2 && dark_glances_ <= 3;
  if (marked || !outgoing_.empty()) {
    start_waiting();
    return begin_blinking(marked ? State::answering : State::calling);
  }
  dark_glances_ = light ? 0 : dark_glances_ + (dark_glances_ < long_dark ? 1 : 0);
  return symbols(glance_symbols);
}

int OpticalBits::mark() {
  if (led_) {
    led_ = false;
    return symbols(mark_pause_symbols);
  }
  return begin_blinking(State::calling);
}

int OpticalBits::begin_blinking(State state) {
  count_ = state == state_ ? count_ + 1 : 1;
  state_ = state;
  led_ = true;
  return symbols(end_ == End::tile ? tile_ones : robot_ones);
}

int OpticalBits::blink(bool light) {
  if (led_) {
    led_ = false;
    samples_ = 0;
    votes_ = 0;
    return recovery_samples;
  }
  votes_ += light ? 1 : 0;
  return ++samples_ < votes_per_gap ? samples_between_votes : end_cycle(2 * votes_ > votes_per_gap);
}

int OpticalBits::end_cycle(bool light) {
  if (state_ == State::shining) {
    return choose(light);
  }
  if (state_ == State::answering && !light) {
    state_ = State::listening;
    reader_ = {};
    start_waiting();
    return 1;
  }
  if (state_ == State::calling && light && (end_ == End::tile || count_ >= least_robot_cycles)) {
    state_ = State::awaiting_dark;
    count_ = 0;
    samples_ = 0;
    return symbols(1);
  }
  if (!waited_too_long()) {
    return begin_blinking(state_);
  }
  if (state_ == State::calling) {
    outgoing_.take_frame<OpticalBytes>();
  }
  return finish(OpticalError::no_start);
}

// An end that does not go dark is calling too, or has not noticed the call.
int OpticalBits::await_dark(bool light) {
  samples_ = light ? 0 : samples_ + 1;
  if (samples_ == dark_symbols_before_sending) {
    state_ = State::sending;
    writer_ = SymbolWriter(outgoing_.take_frame<OpticalBytes>());
    return 1;
  }
  if (++count_ < most_symbols_until_dark) {
    return symbols(1);
  }
  if (end_ == End::robot && waited_too_long()) {
    outgoing_.take_frame<OpticalBytes>();
    return finish(OpticalError::no_start);
  }
  return begin_blinking(end_ == End::tile ? State::answering : State::calling);
}

int OpticalBits::flash() {
  if (led_) {
    led_ = false;
    return symbols(count_);
  }
  const SymbolWriter::Flash next = writer_.next();
  if (next.lit_symbols == 0) {
    finish(OpticalError::none);
    return symbols(rest_symbols);
  }
  led_ = true;
  count_ = static_cast<std::uint8_t>(next.dark_symbols);
  return symbols(next.lit_symbols);
}

int OpticalBits::listen(bool light) {
  switch (reader_.feed(light)) {
    case SymbolReader::Result::reading:
      return 1;
    case SymbolReader::Result::waiting:
      return waited_too_long() ? finish(OpticalError::no_start) : 1;
    case SymbolReader::Result::still_calling:  // two gaps had met
      return begin_blinking(State::answering);
    case SymbolReader::Result::frame:
      incoming_.push_frame(reader_.frame().view());
      break;
    case SymbolReader::Result::failed:
      break;
  }
  return finish(reader_.error());
}

int OpticalBits::finish(OpticalError error) {
  last_error_ = error == OpticalError::none ? last_error_ : error;
  state_ = State::idle;
  dark_glances_ = long_dark;
  return 1;
}

}  // namespace rally
