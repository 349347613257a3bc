#include "twin/lab/twin_faults.hpp"

#include "twin/world/wiring.hpp"

namespace rally {
namespace {

static_assert(static_cast<int>(FrameFate::cut) == static_cast<int>(FrameOnWire::Fate::cut));

bool is_share(double value) {
  return value >= 0 && value <= 1;
}

bool set_shares(FrameNoise& noise, const FrameShares& shares) {
  const bool valid =
      is_share(shares.lost) && is_share(shares.corrupt) && is_share(shares.duplicated);
  if (valid) {
    noise.set({shares.lost, shares.corrupt, shares.duplicated});
  }
  return valid;
}

FrameShares shares_of(const FrameNoise& noise) {
  return {noise.shares().lost, noise.shares().corrupt, noise.shares().duplicated};
}

std::vector<WireEdge> edges_of(const std::vector<WirePlace>& places) {
  std::vector<WireEdge> edges;
  edges.reserve(places.size());
  for (const WirePlace& place : places) {
    edges.push_back({place.at, place.side});
  }
  return edges;
}

bool inflict(World& world, const fault::SetWireNoise& noise) {
  return set_shares(world.wiring().noise(), noise.shares);
}

bool inflict(World& world, const fault::SetLightNoise& noise) {
  return set_shares(world.light_noise(), noise.shares);
}

bool inflict(World& world, const fault::SetCollisions& collisions) {
  if (is_share(collisions.share)) {
    world.wiring().set_collisions(collisions.share);
  }
  return is_share(collisions.share);
}

bool inflict(World& world, const fault::CutWire& cut) {
  return world.set_wire(cut.wire.tile, cut.wire.side, cut.cut);
}

bool inflict(World& world, const fault::RestartTile& restart) {
  return world.restart_tile(restart.tile);
}

bool inflict(World& world, const fault::RestartBoard& /*restart*/) {
  world.restart_board();
  return true;
}

bool inflict(World& world, const fault::RestartHostInterface& restart) {
  return world.restart_host_interface(restart.number);
}

bool inflict(World& world, const fault::RestartRobot& restart) {
  return world.interrupt_robot(restart.seat);
}

bool inflict(World& world, const fault::DrainBattery& drain) {
  const double charge = drain.charge_percent / 100;
  return is_share(charge) && world.set_charge(drain.seat, charge);
}

}  // namespace

bool inject_fault(World& world, const Fault& fault) {
  return std::visit([&world](const auto& which) { return inflict(world, which); }, fault);
}

FaultsInForce faults_in_force_on(const World& world) {
  return {shares_of(world.wiring().noise()), shares_of(world.light_noise()),
          world.wiring().collisions(), edges_of(world.wiring().cut_wires()),
          edges_of(world.host_interfaces())};
}

std::vector<FrameOnWire> frames_on_wires_of(const World& world) {
  std::vector<FrameOnWire> frames;
  for (const CarriedFrame& frame : world.wiring().frames()) {
    frames.push_back({frame.from.at, frame.from.side, frame.type, BoardTime(frame.start_us),
                      BoardTime(frame.end_us), static_cast<FrameOnWire::Fate>(frame.fate)});
  }
  return frames;
}

}  // namespace rally
