#include "twin/world/devices.hpp"

#include <utility>

#include "firmware/tile/staging.hpp"
#include "twin/world/light_links.hpp"

namespace rally {

TileDevice::TileDevice(const Surroundings& surroundings, const TilePlan& plan, ChipClock chip_clock)
    : surroundings_(surroundings),
      at_(plan.at),
      rotation_(plan.rotation),
      defects_(plan.defects),
      chip_clock_(chip_clock),
      flash_(plan.blank ? TileMemory{} : plan.memory) {
  boot();
}

// An image is installed as on a chip, but what runs is always the twin's own code.
void TileDevice::boot() {
  install_staged(flash_);
  deaf_until_us_ = surroundings_.clock.now_us() + flash_.take_busy_us();
  firmware_.emplace(static_cast<TilePort&>(*this), flash_, load_memory(flash_));
}

void TileDevice::restart() {
  for (int field = 0; field < fields_per_tile; ++field) {
    set_leds(field, {});
  }
  boot();
  surroundings_.clock.wake(*this, surroundings_.clock.now_us());
}

Wiring::End TileDevice::end_towards(Direction side) {
  const Direction own_side = turned(side, -rotation_);
  return {*this, own_side, sockets_[index(own_side)]};
}

int TileDevice::own_number(Point field) const {
  return turned_number(number_in_tile(field), -rotation_);
}

// One hand works one switch after the other.
void TileDevice::work_switch(Point field, bool closed) {
  const std::int64_t start_us = std::max(surroundings_.clock.now_us(), bouncing_until_us_);
  for (const std::int64_t after_us : {0, 700, 1'900, 4'000, 7'000}) {
    bouncing_until_us_ = start_us + after_us;
    surroundings_.clock.post(*this, bouncing_until_us_,
                             signal::OnSwitch{own_number(field), closed});
    closed = !closed;
  }
}

Point TileDevice::on_table(int field) const {
  return field_of(at_, turned_number(field, rotation_));
}

std::int64_t TileDevice::react(const Signal& signal, std::int64_t now_us) {
  if (const auto* contact = std::get_if<signal::OnSwitch>(&signal)) {
    switches_[contact->field] = contact->closed;
  }
  if (now_us < deaf_until_us_) {
    return deaf_until_us_;
  }
  if (const auto* wire = std::get_if<signal::OnWire>(&signal)) {
    firmware_->post_wire(
        wire->side, surroundings_.wiring.as_received(sockets_[index(wire->side)], wire->frame));
  } else if (const auto* light = std::get_if<signal::OnLight>(&signal)) {
    if (defects_.can_talk(light->field)) {
      firmware_->post_optical(light->field, light->frame);
    }
  }
  const std::int64_t next_us = chip_clock_.run(*firmware_, now_us);
  deaf_until_us_ = now_us + flash_.take_busy_us();
  if (flash_.take_restart()) {
    restart();
    return deaf_until_us_;
  }
  return next_us;
}

void TileDevice::send_wire(Direction side, const WireFrame& frame) {
  surroundings_.wiring.send(sockets_[index(side)], frame);
}

void TileDevice::send_optical(int field, const OpticalBytes& frame) {
  if (defects_.can_talk(field)) {
    surroundings_.light_links.send_up(on_table(field), frame);
  }
}

void TileDevice::set_leds(int field, Leds leds) {
  FieldLeds lit = leds.centre ? centre_led : 0;
  for (const Direction side : leds.navigation) {
    lit |= 1U << index(turned(side, rotation_));
  }
  centres_[field] = leds.centre;
  surroundings_.tabletop.set_leds(on_table(field), lit & ~defects_.dead_leds[field]);
}

RobotDevice::RobotDevice(const Surroundings& surroundings, Seat seat, const RobotPlan& plan,
                         ChipClock chip_clock)
    : surroundings_(surroundings),
      seat_(seat),
      chip_clock_(chip_clock),
      flash_{{plan.id.value_or(seat + 1)}, plan.stored} {
  restart();
}

void RobotDevice::restart() {
  firmware_.emplace(static_cast<RobotPort&>(*this), flash_);
  surroundings_.clock.wake(*this, surroundings_.clock.now_us());
}

void RobotDevice::interrupt() {
  const auto stop = surroundings_.tabletop.stop(seat_);
  if (stop && !stranded_) {
    stranded_ = stop;
    hand_at_us_ = surroundings_.clock.now_us() + Tabletop::rescue_delay_us;
  }
  restart();
}

// The hand leaves a robot alone that the board has taken back, and waits for one that is busy.
void RobotDevice::lend_a_hand(std::int64_t now_us) {
  constexpr std::int64_t look_again_us = 300'000;
  Tabletop& table = surroundings_.tabletop;
  if (firmware_->introduced()) {
    stranded_.reset();
  } else if (now_us >= hand_at_us_ && firmware_->put_down() && table.at_rest(seat_)) {
    table.put_on(seat_, *std::exchange(stranded_, std::nullopt));
    restart();
  } else if (now_us >= hand_at_us_) {
    hand_at_us_ = now_us + look_again_us;
  }
}

std::int64_t RobotDevice::react(const Signal& signal, std::int64_t now_us) {
  if (stranded_) {
    lend_a_hand(now_us);
  }
  if (const auto* light = std::get_if<signal::OnLight>(&signal)) {
    firmware_->post_optical(light->frame);
  } else if (std::holds_alternative<signal::MotionOver>(signal)) {
    firmware_->post_motion_over();
  }
  return std::min(chip_clock_.run(*firmware_, now_us), stranded_ ? hand_at_us_ : never_us);
}

void RobotDevice::send_optical(const OpticalBytes& frame) {
  surroundings_.light_links.send_down(seat_, frame);
}

Light RobotDevice::read_light() {
  return surroundings_.tabletop.read_light(seat_);
}

BatteryLevel RobotDevice::read_battery() {
  return surroundings_.tabletop.chassis(seat_).battery_level();
}

void RobotDevice::run_motors(Steering& steering, Motion motion) {
  surroundings_.tabletop.start_motion(seat_, *this, steering, motion,
                                      surroundings_.light_links.quiet_at_us(seat_));
}

HostDevice::HostDevice(const Surroundings& surroundings, ChipClock chip_clock)
    : surroundings_(surroundings), chip_clock_(chip_clock) {
  firmware_.emplace(static_cast<HostInterfacePort&>(*this));
}

void HostDevice::restart() {
  firmware_.emplace(static_cast<HostInterfacePort&>(*this));
  surroundings_.clock.wake(*this, surroundings_.clock.now_us());
}

void HostDevice::write(std::span<const std::uint8_t> bytes) {
  while (!bytes.empty()) {
    const std::size_t size = std::min(bytes.size(), SerialFrame::capacity);
    signal::OnSerial piece;
    piece.bytes.append(bytes.first(size));
    transmit(from_host_, piece);
    bytes = bytes.subspan(size);
  }
}

void HostDevice::read(std::vector<std::uint8_t>& bytes) {
  bytes.insert(bytes.end(), unread_.begin(), unread_.end());
  unread_.clear();
}

void HostDevice::transmit(Line& line, const signal::OnSerial& bytes) {
  constexpr std::int64_t byte_us = 10 * 1'000'000 / serial_baud + 1;  // with start and stop bit
  // What would wait longer than this has overflowed the sender's buffer.
  constexpr std::int64_t buffer_us = 4096 * byte_us;
  EventClock& clock = surroundings_.clock;
  if (line.free_at_us(clock.now_us()) - clock.now_us() < buffer_us) {
    const auto size = static_cast<std::int64_t>(bytes.bytes.view().size());
    clock.post(*this, line.occupy(clock.now_us(), size * byte_us), bytes);
  }
}

std::int64_t HostDevice::react(const Signal& signal, std::int64_t now_us) {
  if (const auto* wire = std::get_if<signal::OnWire>(&signal)) {
    firmware_->post_wire(surroundings_.wiring.as_received(socket_, wire->frame));
  } else if (const auto* serial = std::get_if<signal::OnSerial>(&signal)) {
    for (const std::uint8_t byte : serial->bytes.view()) {
      if (serial->to_host) {
        unread_.push_back(byte);
      } else {
        firmware_->post_serial(byte);
      }
    }
  }
  return chip_clock_.run(*firmware_, now_us);
}

void HostDevice::send_wire(Direction /*side*/, const WireFrame& frame) {
  surroundings_.wiring.send(socket_, frame);
}

void HostDevice::send_serial(const SerialFrame& frame) {
  transmit(to_host_, {true, frame});
}

}  // namespace rally
