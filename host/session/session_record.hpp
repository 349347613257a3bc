// A session's recording. One that nobody asked for is made only if the session comes to lead a
// match, so until then it is held in memory.
#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "host/match/keyframe.hpp"
#include "host/recording/recording_format.hpp"
#include "host/telemetry/board_state.hpp"
#include "host/telemetry/probe.hpp"

namespace rally {

class Recorder;

// Hears sentences for the user, on the session's thread.
using Teller = std::function<void(const std::string&)>;

struct RecordingPlan {
  std::string file;        // empty for none
  bool if_master = false;  // without a file: make one in the user's data folder
  BoardTime flush_interval{};
  SessionFacts facts;
};

class SessionRecord final : public MatchJournal {
 public:
  // Throws std::invalid_argument if the plan's file cannot be made.
  SessionRecord(RecordingPlan plan, Teller tell);
  ~SessionRecord();

  void note(const Keyframe& keyframe) override;
  void note(const DealtHand& hand) override;
  void note(const Decision& decision) override;

  // The notes so far are flushed first, since these bytes may act on them.
  void to_board(std::span<const std::uint8_t> bytes);
  void from_board(BoardTime time, std::span<const std::uint8_t> bytes);
  void tick(const BoardState& state);

  // The session has joined the match of another.
  void will_not_lead();

  void close(std::optional<TwinFaults> faults);

 private:
  struct Piece {
    BoardTime time{};
    Bytes bytes;
    bool from_board = false;
  };

  void write(bool from_board, BoardTime time, std::span<const std::uint8_t> bytes);
  void open_in_data_folder();

  RecordingPlan plan_;
  Teller tell_;
  std::unique_ptr<Recorder> recorder_;
  std::vector<Piece> held_;
  BoardTime now_{};
};

}  // namespace rally
