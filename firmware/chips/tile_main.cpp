// The tile's image: its drivers round the portable firmware. The fast interrupt serves the wires,
// the normal one light and sound, and the main loop runs the firmware or sleeps.
#include "firmware/chips/lpc2124/cpld.hpp"
#include "firmware/chips/lpc2124/iap.hpp"
#include "firmware/chips/lpc2124/speaker.hpp"
#include "firmware/chips/lpc2124/wires.hpp"
#include "firmware/link/field_links.hpp"
#include "firmware/tile/tile.hpp"

namespace rally::lpc {
namespace {

class TileChip final : private TilePort {
 public:
  explicit TileChip(const TileMemory& memory = load_memory(Iap(clock_hz)))
      : tile_(*this, flash_, memory, &speaker_) {
    for (int field = 0; field < fields_per_tile; ++field) {
      sockets_ |= memory.fields[field].has_socket() ? 1U << field : 0;
      set_leds(field, {});  // the CPLD keeps its latches when the processor restarts
    }
    Port1::set(centre_pins);
    Port1::set_outputs(centre_pins);
    MainTimer::start();
    speaker_.play(Sound::power_on);
  }

  [[noreturn]] void run() {
    while (true) {
      if (collect_input() || rest_.over(MainTimer::now())) {
        const Instant now = MainTimer::now();
        rest_.plan(tile_.run(now), now);
      } else {
        Rest::sleep();
      }
    }
  }

  [[gnu::always_inline]] void serve_wires() { wires_.on_interrupt(); }

  [[gnu::always_inline]] void serve_light_and_sound() {
    if (!is_pending(MainTimer::channel)) {
      if (is_pending(Channel::pwm)) {
        speaker_.on_interrupt();
      }
      return;
    }
    MainTimer::acknowledge();
    const Instant now = MainTimer::now();
    if (const unsigned lit = links_.step(read_sensors(), now); lit != lit_) {
      lit_ = lit;
      const std::uint32_t pins = on_pins(tile_pins::centre_leds, lit);
      Port1::clear(pins);
      Port1::set(centre_pins & ~pins);
    }
    MainTimer::set_alarm(rest_.alarm(links_.deadline(), now));
  }

 private:
  static constexpr unsigned all_fields = (1U << fields_per_tile) - 1;
  static constexpr std::uint32_t centre_pins = on_pins(tile_pins::centre_leds);

  // What an interrupt leaves just before the sleep waits for the next one. That comes within 0.1 ms
  // of a frame on a wire, and within a glance otherwise.
  [[gnu::noinline]] bool collect_input() {
    const bool by_light = links_.take_news() || more_light_;
    more_light_ = by_light && !collect_light();
    const bool by_wire =
        tile_.has_room() && wires_.collect([this](Direction side, const WireFrame& frame) {
          tile_.post_wire(side, frame);
          return tile_.has_room();
        });
    return (sockets_ != 0 && switches_changed()) || by_light || by_wire;
  }

  // False if the tile has no more room. Frames then wait where they are until it has run.
  bool collect_light() {
    for (int field = 0; field < fields_per_tile; ++field) {
      while (const auto frame = links_.take(field)) {
        tile_.post_optical(field, *frame);
        if (!tile_.has_room()) {
          return false;
        }
      }
    }
    return true;
  }

  bool switches_changed() {
    constexpr std::uint32_t interval_us = 5000;
    const Instant now = MainTimer::now();
    if (now.us - switches_read_at_.us < interval_us) {
      return false;
    }
    switches_read_at_ = now;
    unsigned closed = 0;
    unsigned left = sockets_;
    for (unsigned number = 0; number < max_sockets_per_tile && left != 0; ++number) {
      const unsigned others = left & (left - 1);
      closed |= cpld::is_closed(number) ? left ^ others : 0;
      left = others;
    }
    return std::exchange(closed_, closed) != closed;
  }

  void send_wire(Direction side, const WireFrame& frame) override { wires_.send(side, frame); }

  // Both count from the interrupt that `Rest::plan` raises after each run.
  void send_optical(int field, const OpticalBytes& frame) override { links_.send(field, frame); }

  void set_leds(int field, Leds leds) override {
    for (const Direction side : all_directions) {
      cpld::set_led(4 * field + index(side), leds.navigation.has(side));
    }
    links_.set_lit(field, leds.centre);
  }

  std::uint16_t read_switches() override { return static_cast<std::uint16_t>(closed_); }

  [[gnu::always_inline]] std::uint16_t read_sensors() override {
    return Port0::read() >> tile_pins::first_phototransistor & all_fields;
  }

  // A bit for each field.
  unsigned lit_ = 0;
  unsigned sockets_ = 0;
  unsigned closed_ = 0;
  Instant switches_read_at_;
  bool more_light_ = false;
  Rest rest_;
  Wires<tile_pins::sides, cpld::outputs, tile_pins::speaker.selection()> wires_;
  FieldLinks links_{Instant{}};
  Speaker speaker_;
  Iap flash_{clock_hz};
  Tile tile_;
};

}  // namespace

extern "C" void run_device() {
  TheOne<TileChip>::make().run();
}

extern "C" void on_irq() {
  TheOne<TileChip>::get().serve_light_and_sound();
}

extern "C" void on_fiq() {
  TheOne<TileChip>::get().serve_wires();
}

}  // namespace rally::lpc
