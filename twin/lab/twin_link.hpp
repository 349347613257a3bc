// The twin as a board at the end of a cable. Host and twin take turns on one thread, and the host
// thinks in no board time, so a seed fixes a run at any speed.
#pragma once

#include "host/telemetry/probe.hpp"
#include "serial_bridge/link.hpp"
#include "twin/lab/twin_faults.hpp"
#include "twin/world/wiring.hpp"
#include "twin/world/world.hpp"

namespace rally {

class TwinLink final : public Link, public Probe {
 public:
  // The cable goes to the plan's first host interface.
  TwinLink(const TablePlan& plan, const WorldSettings& settings) : world_(plan, settings) {}

  void send(std::span<const std::uint8_t> bytes) override { world_.write(0, bytes); }

  BoardTime receive(Bytes& received, BoardTime deadline) override {
    world_.run_until(deadline.count(), 0);
    world_.read(0, received);
    return BoardTime(world_.now_us());
  }

  void report_poses_to(PoseSink sink) override {
    world_.tabletop().observe_poses(
        [sink = std::move(sink)](Seat seat, std::int64_t time_us, const TruePose& pose) {
          sink(seat, BoardTime(time_us), {pose.x_mm, pose.y_mm, pose.heading_rad});
        });
  }

  [[nodiscard]] TwinFaults faults() const override {
    const Mishaps& mishaps = world_.tabletop().mishaps();
    return {mishaps.contacts(), mishaps.strays};
  }

  void set_flag(Point field, bool plugged) override { world_.set_flag(field, plugged); }

  bool swap_battery(Seat seat) override { return world_.swap_battery(seat, 1); }

  bool inject(const Fault& fault) override { return inject_fault(world_, fault); }

  [[nodiscard]] FaultsInForce faults_in_force() const override {
    return faults_in_force_on(world_);
  }

  void watch_wires(bool wanted) override { world_.wiring().keep_frames(wanted); }

  [[nodiscard]] std::vector<FrameOnWire> frames_on_wires() const override {
    return frames_on_wires_of(world_);
  }

  World& world() { return world_; }

 private:
  World world_;
};

}  // namespace rally
