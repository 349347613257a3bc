// The twin's ports for the three kinds of firmware. They hold no logic: each turns signals into
// the firmware's inputs, and the firmware's outputs into signals.
#pragma once

#include <array>
#include <bitset>
#include <vector>

#include "firmware/host_interface/host_interface.hpp"
#include "firmware/robot/robot_firmware.hpp"
#include "firmware/tile/tile.hpp"
#include "twin/world/tabletop.hpp"
#include "twin/world/twin_flash.hpp"
#include "twin/world/wiring.hpp"

namespace rally {

class LightLinks;

// What every device is connected to.
struct Surroundings {
  EventClock& clock;
  Wiring& wiring;
  Tabletop& tabletop;
  LightLinks& light_links;
};

class TileDevice final : public Device, private TilePort {
 public:
  TileDevice(const Surroundings& surroundings, const TilePlan& plan, ChipClock chip_clock);

  // Switches it off and on. Its LEDs go out.
  void restart();

  // The connector that points towards `side` on the table.
  Wiring::End end_towards(Direction side);

  [[nodiscard]] int own_number(Point field) const;

  // Closes or opens the switch of a flag socket, whose contacts bounce.
  void work_switch(Point field, bool closed);

  std::int64_t react(const Signal& signal, std::int64_t now_us) override;

 private:
  void send_wire(Direction side, const WireFrame& frame) override;
  void send_optical(int field, const OpticalBytes& frame) override;
  void set_leds(int field, Leds leds) override;
  std::uint16_t read_switches() override {
    return static_cast<std::uint16_t>(defects_.switches(switches_.to_ulong()));
  }
  std::uint16_t read_sensors() override {
    return static_cast<std::uint16_t>(defects_.sensed(centres_.to_ulong()));
  }
  [[nodiscard]] Point on_table(int field) const;
  void boot();

  Surroundings surroundings_;
  TilePoint at_;
  int rotation_;
  TileDefects defects_;
  std::array<Socket, 4> sockets_{};
  std::bitset<fields_per_tile> switches_;
  std::bitset<fields_per_tile> centres_;
  std::int64_t bouncing_until_us_ = 0;
  ChipClock chip_clock_;
  TwinFlash flash_;
  std::int64_t deaf_until_us_ = 0;  // while the flash is busy
  std::optional<Tile> firmware_;
};

class RobotDevice final : public Device, private RobotPort {
 public:
  RobotDevice(const Surroundings& surroundings, Seat seat, const RobotPlan& plan,
              ChipClock chip_clock);

  // Switches it off and on. Only while it stands.
  void restart();

  // The same at any time. If that leaves it where the board cannot take it back, a hand comes.
  void interrupt();

  [[nodiscard]] const RobotFirmware& firmware() const { return *firmware_; }

  std::int64_t react(const Signal& signal, std::int64_t now_us) override;

 private:
  void send_optical(const OpticalBytes& frame) override;
  void store(const RobotMemory& memory) override { flash_ = memory; }
  Light read_light() override;
  BatteryLevel read_battery() override;
  void run_motors(Steering& steering, Motion motion) override;
  void lend_a_hand(std::int64_t now_us);

  Surroundings surroundings_;
  Seat seat_;
  ChipClock chip_clock_;
  RobotMemory flash_;
  std::optional<RobotFirmware> firmware_;
  std::optional<Tabletop::Stop> stranded_;
  std::int64_t hand_at_us_ = never_us;
};

class HostDevice final : public Device, private HostInterfacePort {
 public:
  HostDevice(const Surroundings& surroundings, ChipClock chip_clock);

  void restart();

  Wiring::End end() { return {*this, Direction::north, socket_}; }

  // The PC's end of the serial line.
  void write(std::span<const std::uint8_t> bytes);
  [[nodiscard]] bool readable() const { return !unread_.empty(); }
  void read(std::vector<std::uint8_t>& bytes);

  std::int64_t react(const Signal& signal, std::int64_t now_us) override;

 private:
  void send_wire(Direction side, const WireFrame& frame) override;
  void send_serial(const SerialFrame& frame) override;
  void transmit(Line& line, const signal::OnSerial& bytes);

  Surroundings surroundings_;
  Socket socket_;
  Line to_host_;
  Line from_host_;
  std::vector<std::uint8_t> unread_;
  ChipClock chip_clock_;
  std::optional<HostInterface> firmware_;
};

}  // namespace rally
