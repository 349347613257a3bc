// Turns the bytes from a board into its state. It does no I/O and can be copied, so a copy is a
// point to seek to.
#pragma once

#include <functional>
#include <optional>
#include <span>

#include "firmware/link/serial_frame.hpp"
#include "host/telemetry/board_sketch.hpp"
#include "host/telemetry/board_state.hpp"

namespace rally {

class Tracker {
 public:
  // Hears each packet once the state has taken it in.
  using PacketObserver = std::function<void(const Packet&)>;

  void feed(std::span<const std::uint8_t> bytes, BoardTime time,
            const PacketObserver& observer = {});

  [[nodiscard]] const BoardState& state() const { return state_; }

  // Nothing has gone missing since the parking tile began to tell the whole state.
  [[nodiscard]] bool following() const { return following_; }

  // The board, if the state is current and the board is not yet complete.
  [[nodiscard]] const BoardSketch* sketch() const {
    return state_.current && sketch_ ? &*sketch_ : nullptr;
  }

 private:
  template <class Io>
  friend class SeekPointMembers;

  void take(const Packet& packet, BoardTime time);
  void take_news(const Packet& packet, BoardTime time);
  void take_note(const LineNote& note, BoardTime time);
  void lose_track(LineStatus why, BoardTime time);
  void forget_board(BoardTime time);
  void begin_state(const StateBegins& extent, BoardTime time);
  void end_state();
  void set_board(const Board& board);
  void take_description(const Packet& packet);

  SerialDecoder decoder_;
  BoardState state_;
  std::optional<BoardSketch> sketch_;
  std::optional<std::vector<Point>> course_;  // registered, in place of the stored one
  bool board_has_course_ = false;
  bool board_in_doubt_ = false;  // the line was away, and may lead to another now
  bool briefed_ = false;         // since the board last started
  bool following_ = false;
  std::uint8_t last_count_ = 0;
};

}  // namespace rally
