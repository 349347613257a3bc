// Writes a session to an MCAP file as it happens.
#pragma once

#include <optional>
#include <string>

#include "host/match/deck.hpp"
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
  void dealt(BoardTime time, int round, const Deal& deal);

  // Call often. It notes the state as each round begins and at the finish, and flushes.
  void tick(BoardTime time, const BoardState& state);

  void close(std::optional<TwinFaults> faults);

 private:
  void write(std::uint16_t channel, BoardTime time, ByteView bytes);
  void write(std::uint16_t channel, BoardTime time, const std::string& text);

  McapWriter writer_;
  std::uint16_t from_board_;
  std::uint16_t to_board_;
  std::uint16_t hands_;
  std::uint16_t rounds_;
  BoardTime flush_interval_;
  std::optional<BoardTime> flush_at_;
  Progress noted_;
};

}  // namespace rally
