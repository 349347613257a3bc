// A table of emulated chips as a board at the end of a cable. The emulator is a program of its own,
// which takes turns with this one in board time, so a seed fixes a run at any speed.
#pragma once

#include <sys/types.h>

#include <memory>

#include "host/telemetry/chip_probe.hpp"
#include "serial_bridge/link.hpp"
#include "twin/lab/open_session.hpp"

namespace rally {

class MessageChannel;
struct ChipTurn;

class ChipLink final : public Link, public ChipProbe {
 public:
  // The cable goes to the plan's first host interface. Throws std::runtime_error if the emulator or
  // the images have not been built.
  ChipLink(const TablePlan& plan, const WorldSettings& settings);
  ~ChipLink() override;

  void send(std::span<const std::uint8_t> bytes) override { write(0, bytes); }

  // Throws std::runtime_error when a chip is misused.
  BoardTime receive(Bytes& received, BoardTime deadline) override;

  // The PC's end of each host interface's serial line. Reading appends.
  void write(int host, std::span<const std::uint8_t> bytes);
  void read(int host, Bytes& bytes);

  // Chips always have a timer running.
  [[nodiscard]] static bool idle() { return false; }

  void report_poses_to(PoseSink sink) override { sink_ = std::move(sink); }
  [[nodiscard]] TwinFaults faults() const override { return faults_; }
  void set_flag(Point field, bool plugged) override;

  // Of the faults it has the power cuts: of a tile, a host interface or the board.
  bool inject(const Fault& fault) override;

 private:
  pid_t emulator_ = 0;
  std::unique_ptr<MessageChannel> channel_;
  std::unique_ptr<ChipTurn> turn_;  // what is to happen at the start of the next
  std::vector<TilePoint> tiles_;
  std::vector<Bytes> unread_;
  TwinFaults faults_;
  PoseSink sink_;
};

struct OpenChipSession {
  std::unique_ptr<Session> session;
  ChipLink* chips = nullptr;  // it lives as long as the session
};

// As `open_session` for a twin, whose devices then run their images on emulated chips.
OpenChipSession open_chip_session(const SessionSpec& spec);

}  // namespace rally
