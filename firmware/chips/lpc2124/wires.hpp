// The wires to the neighbours, served by the fast interrupt so that nothing else delays them.
//
// A line is pulled low by making its pin an output, whose latch holds 0. A CLOCK pin is such an
// output all the time, but that counts only while its external interrupt is not selected.
#pragma once

#include "firmware/chips/lpc2124/pins.hpp"
#include "firmware/chips/lpc2124/system.hpp"
#include "firmware/link/wire_bits.hpp"

namespace rally::lpc {

// This driver owns port 0's directions and functions, so it is told those of the other pins.
template <const auto& Sides, std::uint32_t OtherOutputs, std::uint64_t OtherFunctions>
class Wires {
 public:
  Wires() {
    Port0::clear(~0U);
    select(settings[0]);
    Port0::set_outputs(settings[0].outputs);
    reg(external_flags) = all_sides;
    const auto clocks = static_cast<Channel>(all_sides * static_cast<unsigned>(Channel::eint0));
    make_fast(clocks);
    make_fast(WireTimer::channel);
    enable(clocks);
    WireTimer::start();
  }

  void send(Direction side, const WireFrame& frame) {
    bits_.send(side, frame);
    raise(WireTimer::channel);
  }

  // Hands each frame that has arrived to `receive`, until that returns false for no more room.
  // False if there was none.
  bool collect(const auto& receive) {
    if (!bits_.take_news() && !more_) {
      return false;
    }
    more_ = true;
    for (const Direction side : all_directions) {
      while (const auto frame = bits_.take(side)) {
        if (!receive(side, *frame)) {
          return true;
        }
      }
    }
    more_ = false;
    return true;
  }

  [[gnu::always_inline]] void on_interrupt() {
    WireTimer::acknowledge();
    const unsigned pulses = reg(external_flags) & all_sides;
    reg(external_flags) = pulses;
    const unsigned data_low = by_side(~Port0::read());
    const WirePins pins = bits_.step({pulses, data_low}, WireTimer::now());
    Port0::set_outputs(settings[pins.data_low].outputs);
    if (pins.clock_pulses != 0) {
      select(settings[pins.clock_pulses]);
    }
    // This is also the length of the pulse, about a microsecond.
    const Deadline next = bits_.deadline(WireTimer::now());
    if (pins.clock_pulses != 0) {
      select(settings[0]);
      reg(external_flags) = pins.clock_pulses;
    }
    if (next) {
      WireTimer::set_alarm(*next);
    }
  }

 private:
  static constexpr unsigned all_sides = (1U << Sides.size()) - 1;

  struct Setting {
    std::uint64_t functions = OtherFunctions;
    std::uint32_t outputs = OtherOutputs;
  };

  // For each set of sides: the functions that pull their CLOCK, and the outputs that pull their
  // DATA.
  static constexpr auto settings = [] {
    std::array<Setting, all_sides + 1> table{};
    for (unsigned pulled = 0; pulled <= all_sides; ++pulled) {
      for (unsigned side = 0; side < Sides.size(); ++side) {
        const unsigned pulls = pulled >> side & 1U;
        table[pulled].functions |= pulls != 0 ? 0 : Sides[side].clock.selection();
        table[pulled].outputs |= 1U << Sides[side].clock.pin | pulls << Sides[side].data;
      }
    }
    return table;
  }();

  [[gnu::always_inline]] static unsigned by_side(std::uint32_t port) {
    unsigned sides = 0;
#pragma GCC unroll 4
    for (unsigned side = 0; side < Sides.size(); ++side) {
      sides |= (port >> Sides[side].data & 1U) << side;
    }
    return sides;
  }

  [[gnu::always_inline]] static void select(const Setting& setting) {
    reg(pin_select) = static_cast<std::uint32_t>(setting.functions);
    reg(pin_select + 4) = static_cast<std::uint32_t>(setting.functions >> 32);
  }

  bool more_ = false;
  WireBits bits_;
};

}  // namespace rally::lpc
