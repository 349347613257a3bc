// The probe of a twin whose devices are emulated chips. They are slow, and have neither lasting
// faults, nor cells to swap, nor frames to show on their wires.
#pragma once

#include "host/telemetry/probe.hpp"

namespace rally {

class ChipProbe : public Probe {
 public:
  bool swap_battery(Seat /*seat*/) final { return false; }
  [[nodiscard]] FaultsInForce faults_in_force() const final { return {}; }
  void watch_wires(bool /*wanted*/) final {}
  [[nodiscard]] std::vector<FrameOnWire> frames_on_wires() const final { return {}; }
};

// `probe` may be null.
inline bool on_chips(const Probe* probe) {
  return dynamic_cast<const ChipProbe*>(probe) != nullptr;
}

}  // namespace rally
