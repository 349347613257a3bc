#include "twin/chips/lpc_circuits.hpp"

#include <fmt/format.h>

#include <bit>

#include "firmware/chips/host_interface_pins.hpp"
#include "firmware/chips/tile_pins.hpp"

namespace rally {
namespace {

// A tenth of a bit on a wire.
constexpr Picos wired_lead_ps = 2 * ps_per_us;

constexpr unsigned navigation_leds = 4 * fields_per_tile;

constexpr std::uint32_t bit_of(std::uint64_t bits, unsigned number) {
  return bits >> number & 1U;
}

template <class Bits>
void set_bit(Bits& bits, unsigned number, bool value) {
  bits = (bits & ~(Bits{1} << number)) | Bits{value} << number;
}

// The reverse of `lpc::on_pins`.
unsigned from_pins(std::span<const int> pins, std::uint32_t port) {
  unsigned bits = 0;
  for (std::size_t number = 0; number < pins.size(); ++number) {
    bits |= bit_of(port, pins[number]) << number;
  }
  return bits;
}

}  // namespace

WiredCircuit::WiredCircuit(std::string name, std::span<const lpc::Connector> connectors)
    : Circuit(std::move(name), Lpc2124::flash_size, wired_lead_ps), connectors_(connectors) {
  for (const lpc::Connector& connector : connectors) {
    lines_ |= 1U << connector.clock.pin | 1U << connector.data;
  }
}

void WiredCircuit::switch_on(Picos now_ps, std::uint64_t seed) {
  switch_off(now_ps);
  set_chip(&lpc.emplace(static_cast<LpcSurroundings&>(*this), flash(), now_ps, seed));
  show_levels(now_ps);
}

void WiredCircuit::switch_off(Picos now_ps) {
  if (lpc) {
    lpc->lose_power(now_ps);
  }
  set_chip(nullptr);
  lpc.reset();
  drive(0, {}, now_ps);
  drive(1, {}, now_ps);
}

void WiredCircuit::plug(Direction side, WiredCircuit& other, Direction other_side) {
  plugs_[index(side)] = {&other, other.connectors_[index(other_side)]};
  other.plugs_[index(other_side)] = {this, connectors_[index(side)]};
}

void WiredCircuit::drive(int port, DrivenPins pins, Picos now_ps) {
  if (port != 0) {
    return;
  }
  demand((pins.high & lines_) == 0, "drives an open-drain line high");
  const std::uint32_t changed = std::exchange(pulled_by_chip_, pins.low) ^ pins.low;
  for (std::size_t side = 0; side < connectors_.size(); ++side) {
    const auto [clock, data] = connectors_[side];
    const auto [other, theirs] = plugs_[side];
    if (other != nullptr && (bit_of(changed, clock.pin) | bit_of(changed, data)) != 0) {
      set_bit(other->pulled_by_others_, theirs.clock.pin, bit_of(pins.low, clock.pin) != 0);
      set_bit(other->pulled_by_others_, theirs.data, bit_of(pins.low, data) != 0);
      other->show_levels(now_ps);
      if (lpc && other->lpc) {
        lpc->stop_by(other->lpc->next_ps() + lead_ps());
      }
    }
  }
}

void WiredCircuit::set_inputs(std::uint32_t levels, Picos now_ps) {
  inputs_ = levels;
  show_levels(now_ps);
}

void WiredCircuit::show_levels(Picos now_ps) {
  if (lpc) {
    lpc->set_outside(inputs_ | (lines_ & ~pulled_by_others_), now_ps);
  }
}

TileCircuit::TileCircuit(const TilePlan& plan, FloorLights& lights)
    : WiredCircuit(fmt::format("the tile at ({}, {})", plan.at.x, plan.at.y), tile_pins::sides),
      at_(plan.at),
      rotation_(plan.rotation),
      defects_(plan.defects),
      lights_(lights) {
  for (int number = 0; number < fields_per_tile; ++number) {
    if (plan.memory.fields[number].has_socket()) {
      set_bit(cpld_, navigation_leds + sockets_.size(), bit_of(defects_.switches(0), number) != 0);
      sockets_.push_back(number);
    }
  }
}

void TileCircuit::switch_off(Picos now_ps) {
  WiredCircuit::switch_off(now_ps);
  cpld_ = cpld_ >> navigation_leds << navigation_leds;
  for (int number = 0; number < fields_per_tile; ++number) {
    show_field(number);
  }
}

int TileCircuit::own_number(Point field) const {
  return turned_number(number_in_tile(field), -rotation_);
}

void TileCircuit::shine_on(Point field, bool lit, Picos now_ps) {
  set_bit(shone_on_, own_number(field), lit);
  show_inputs(now_ps);
}

bool TileCircuit::set_flag(Point field, bool plugged, Picos now_ps) {
  const auto socket = std::ranges::find(sockets_, own_number(field));
  if (socket != sockets_.end()) {
    const bool closed = bit_of(defects_.switches(plugged ? ~0U : 0), *socket) != 0;
    set_bit(cpld_, navigation_leds + (socket - sockets_.begin()), closed);
    show_inputs(now_ps);
  }
  return socket != sockets_.end();
}

void TileCircuit::drive(int port, DrivenPins pins, Picos now_ps) {
  WiredCircuit::drive(port, pins, now_ps);
  if (port == 1) {
    const unsigned lit = from_pins(tile_pins::centre_leds, pins.low);
    for (unsigned changed = std::exchange(centres_, lit) ^ lit; changed != 0;
         changed &= changed - 1) {
      show_field(std::countr_zero(changed));
    }
  } else {
    address_ = from_pins(tile_pins::cpld_address, pins.high);
    const bool clock = bit_of(pins.high, tile_pins::cpld_clock) != 0;
    if (!std::exchange(clock_, clock) && clock && address_ < navigation_leds) {
      set_bit(cpld_, address_, bit_of(pins.high, tile_pins::cpld_data) != 0);
      show_field(static_cast<int>(address_ / 4));
    }
  }
  show_inputs(now_ps);
}

void TileCircuit::pulse(double share) {
  constexpr std::size_t most_samples = 32'000;
  if (sound_.size() < most_samples) {
    sound_.push_back(share);
  }
}

void TileCircuit::show_field(int number) {
  FieldLeds lit = bit_of(centres_, number) != 0 ? centre_led : 0;
  for (const Direction side : all_directions) {
    lit |= bit_of(cpld_, 4 * number + index(side)) << index(turned(side, rotation_));
  }
  lights_.set(field_of(at_, turned_number(number, rotation_)), lit & ~defects_.dead_leds[number]);
}

// A phototransistor sees the LED beside it too.
void TileCircuit::show_inputs(Picos now_ps) {
  set_inputs(defects_.sensed(centres_, shone_on_) << tile_pins::first_phototransistor |
                 bit_of(cpld_, address_) << tile_pins::cpld_read_back,
             now_ps);
}

HostCircuit::HostCircuit(int number)
    : WiredCircuit(fmt::format("host interface {}", number + 1), host_interface_pins::sides) {}

void HostCircuit::write(std::span<const std::uint8_t> bytes, Picos now_ps) {
  if (lpc && !bytes.empty()) {
    cable_.send(bytes, now_ps);
    lpc->notice(now_ps);
  }
}

void HostCircuit::read(std::vector<std::uint8_t>& bytes) {
  bytes.insert(bytes.end(), cable_.to_pc.begin(), cable_.to_pc.end());
  cable_.to_pc.clear();
}

bool HostCircuit::has_frame() const {
  constexpr std::uint8_t flag = 0x7e;
  return cable_.to_pc.size() > 1 && cable_.to_pc.back() == flag;
}

}  // namespace rally
