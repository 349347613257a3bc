// The circuits of a tile and a host interface, as their pin maps describe them.
#pragma once

#include <optional>
#include <utility>

#include "firmware/chips/lpc2124/pins.hpp"
#include "twin/chips/circuit.hpp"
#include "twin/chips/lpc2124.hpp"
#include "twin/world/floor_lights.hpp"
#include "twin/world/table_plan.hpp"

namespace rally {

// An LPC2124 with connectors, whose open-drain lines have pull-ups.
class WiredCircuit : public Circuit, protected LpcSurroundings {
 public:
  void switch_on(Picos now_ps, std::uint64_t seed) override;
  void switch_off(Picos now_ps) override;

  // Null unless its chip is erasing or writing.
  [[nodiscard]] const LpcIap::Change* flash_change() const {
    return lpc && lpc->flash_change() ? &*lpc->flash_change() : nullptr;
  }

  // Sides are each circuit's own.
  void plug(Direction side, WiredCircuit& other, Direction other_side);

 protected:
  WiredCircuit(std::string name, std::span<const lpc::Connector> connectors);

  void drive(int port, DrivenPins pins, Picos now_ps) override;

  // The levels of port 0's other pins.
  void set_inputs(std::uint32_t levels, Picos now_ps);

  std::optional<Lpc2124> lpc;

 private:
  struct Plug {
    WiredCircuit* other = nullptr;
    lpc::Connector pins;  // the other's
  };

  void show_levels(Picos now_ps);

  std::span<const lpc::Connector> connectors_;
  std::array<Plug, 4> plugs_{};
  std::uint32_t lines_ = 0;  // the pins of all connectors
  std::uint32_t pulled_by_chip_ = 0;
  std::uint32_t pulled_by_others_ = 0;
  std::uint32_t inputs_ = 0;
};

class TileCircuit final : public WiredCircuit {
 public:
  TileCircuit(const TilePlan& plan, FloorLights& lights);

  void switch_off(Picos now_ps) override;

  // The connector that points towards `side` on the table.
  [[nodiscard]] Direction own_side(Direction side) const { return turned(side, -rotation_); }

  [[nodiscard]] bool is_cut(Direction side) const { return defects_.cut_wires.has(side); }

  // A robot's LED over a field's phototransistor.
  void shine_on(Point field, bool lit, Picos now_ps);

  // False if the field has no socket.
  bool set_flag(Point field, bool plugged, Picos now_ps);

  // What its speaker has played since the last call, as far as the first four seconds of that.
  std::vector<double> take_sound() { return std::exchange(sound_, {}); }

 private:
  void drive(int port, DrivenPins pins, Picos now_ps) override;
  void pulse(double share) override;
  void show_field(int number);
  void show_inputs(Picos now_ps);
  [[nodiscard]] int own_number(Point field) const;

  TilePoint at_;
  int rotation_;
  TileDefects defects_;
  FloorLights& lights_;
  std::vector<int> sockets_;  // the field of each switch
  std::uint64_t cpld_ = 0;    // a bit for each address: the latches, then the switches
  unsigned address_ = 0;
  bool clock_ = false;
  unsigned centres_ = 0;  // a bit for each field
  unsigned shone_on_ = 0;
  std::vector<double> sound_;
};

class HostCircuit final : public WiredCircuit {
 public:
  explicit HostCircuit(int number);

  // The PC's end of the serial line. Reading appends.
  void write(std::span<const std::uint8_t> bytes, Picos now_ps);
  void read(std::vector<std::uint8_t>& bytes);

  // The bytes that wait to be read end with a whole frame.
  [[nodiscard]] bool has_frame() const;

 private:
  SerialCable* serial_cable() override { return &cable_; }

  SerialCable cable_;
};

}  // namespace rally
