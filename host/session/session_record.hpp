// What a session keeps: its recording, and its history, whose older parts are read back from that.
// A recording that fails never stops the session.
#pragma once

#include <functional>
#include <memory>
#include <string>

#include "host/match/keyframe.hpp"
#include "host/recording/history.hpp"
#include "host/recording/recording_format.hpp"

namespace rally {

class Recorder;

// Hears sentences for the user, on the session's thread.
using Teller = std::function<void(const std::string&)>;

struct RecordingPlan {
  std::string file;         // empty for none
  bool by_default = false;  // without a file: make one in the user's data folder
  BoardTime flush_interval{};
  SessionFacts facts;
  bool keeps_history = false;  // without a recording: in a temporary file that has no name
};

class SessionRecord final : public MatchJournal {
 public:
  // Throws std::invalid_argument if the plan's file cannot be made.
  SessionRecord(RecordingPlan plan, Teller tell);
  ~SessionRecord();

  void note(const Keyframe& keyframe) override;
  void note(const DealtHand& hand) override;
  void note(const Decision& decision) override;
  [[nodiscard]] bool keeps_reasoning() const override { return active(); }

  // The notes so far are flushed first, since these bytes may act on them.
  void to_board(ByteView bytes);
  void from_board(BoardTime time, ByteView bytes);
  void add_true_pose(const PoseSample& sample);
  void tick(const BoardState& state);

  // For when time is about to stand still.
  void flush();

  // Throws std::runtime_error if the recording has failed, now or earlier.
  void close(std::optional<TwinFaults> faults);

  // The bytes of a whole recording up to now. Throws std::runtime_error if there is none.
  [[nodiscard]] std::string closed_copy(std::optional<TwinFaults> faults);
  // Empty if the recording has no name.
  [[nodiscard]] const std::string& file() const { return plan_.file; }

  // There is a history, or a recording, to give anything to.
  [[nodiscard]] bool active() const { return plan_.keeps_history || recorder_; }
  [[nodiscard]] const History& history() const { return history_; }

  // In words, why it is not being recorded although it should be; otherwise empty.
  [[nodiscard]] const std::string& problem() const { return problem_; }

 private:
  void open(const std::string& file, BoardTime flush_interval);
  void open_in_data_folder();
  void open_temporary();
  void write(const std::function<void(Recorder&)>& what);
  void tell_of_default_file();

  RecordingPlan plan_;
  Teller tell_;
  std::unique_ptr<Recorder> recorder_;
  History history_;
  BoardTime now_{};
  bool has_heard_board_ = false;
  bool has_led_ = false;
  bool failed_ = false;
  std::string problem_;
};

}  // namespace rally
