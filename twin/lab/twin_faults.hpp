// Carries the probe's faults into the twin's world, and tells of them.
#pragma once

#include "host/telemetry/fault.hpp"
#include "twin/world/world.hpp"

namespace rally {

// False, and nothing happens, if the world has no such wire or device, or a share is none.
bool inject_fault(World& world, const Fault& fault);

FaultsInForce faults_in_force_on(const World& world);

std::vector<FrameOnWire> frames_on_wires_of(const World& world);

}  // namespace rally
