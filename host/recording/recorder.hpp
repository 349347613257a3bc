// Writes a session to an MCAP file as it happens.
#pragma once

#include <optional>
#include <string>

#include "host/match/keyframe.hpp"
#include "host/recording/mcap_writer.hpp"
#include "host/recording/recording_format.hpp"
#include "host/telemetry/board_state.hpp"
#include "host/telemetry/probe.hpp"

namespace rally {

class Recorder {
 public:
  // What is older than `flush_interval` survives a crash.
  Recorder(const std::string& file, SessionFacts facts, BoardTime flush_interval);

  void from_board(BoardTime time, ByteView bytes) { write(from_board_, time, bytes); }
  void to_board(BoardTime time, ByteView bytes) { write(to_board_, time, bytes); }
  void note(BoardTime time, const Keyframe& keyframe);
  void note(BoardTime time, const DealtHand& hand);
  void note(BoardTime time, const Decision& decision);

  // Makes the notes so far survive a crash.
  void flush_notes();

  // Call often. It notes the state as each round begins and at the finish, and flushes.
  void tick(BoardTime time, const BoardState& state);

  void close(std::optional<TwinFaults> faults);

 private:
  void write(std::uint16_t channel, BoardTime time, ByteView bytes);
  void write(std::uint16_t channel, BoardTime time, const std::string& text);
  void write_note(std::uint16_t channel, BoardTime time, const std::string& text);

  McapWriter writer_;
  std::uint16_t from_board_;
  std::uint16_t to_board_;
  std::uint16_t hands_;
  std::uint16_t choices_;
  std::uint16_t keyframes_;
  std::uint16_t rounds_;
  BoardTime flush_interval_;
  std::optional<BoardTime> flush_at_;
  bool has_new_notes_ = false;
  Progress noted_;
};

}  // namespace rally
