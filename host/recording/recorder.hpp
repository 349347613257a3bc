// Writes a session to an MCAP file as it happens.
#pragma once

#include <optional>
#include <string>

#include "host/match/keyframe.hpp"
#include "host/recording/history.hpp"
#include "host/recording/open_channels.hpp"
#include "host/recording/recording_format.hpp"

namespace rally {

class Recorder {
 public:
  // What is older than `flush_interval` survives a crash.
  Recorder(const std::string& file, SessionFacts facts, BoardTime flush_interval);

  void from_board(BoardTime time, ByteView bytes);
  void to_board(BoardTime time, ByteView bytes);
  void note(BoardTime time, const Keyframe& keyframe);
  void note(BoardTime time, const DealtHand& hand);
  void note(BoardTime time, const Decision& decision);
  void note(const Stretch::Reasoned& reasoned) { reasoning_.write(reasoned.time, reasoned.json); }
  OpenChannels& open_channels() { return open_channels_; }

  // Returns where it is in the file. All that came before can be read back from then on.
  std::uint64_t write_seek_point(BoardTime time, SeekPoint point);

  // Makes the notes so far survive a crash.
  void flush_notes();

  // The same for everything.
  void flush(BoardTime time);

  // Call often. It notes the state as each round begins and at the finish, and flushes.
  void tick(BoardTime time, const BoardState& state);

  void close(BoardTime time, const History& history, std::optional<TwinFaults> faults);

  // The bytes that the file would have if it were closed now.
  std::string closed_copy(BoardTime time, const History& history, std::optional<TwinFaults> faults);

 private:
  void write_note(JsonChannel& channel, BoardTime time, const std::string& json);

  McapWriter writer_;
  JsonChannel from_board_;
  JsonChannel to_board_;
  JsonChannel hands_;
  JsonChannel choices_;
  JsonChannel reasoning_;
  JsonChannel keyframes_;
  JsonChannel rounds_;
  JsonChannel seek_points_;
  OpenChannels open_channels_;
  BoardTime flush_interval_;
  BoardTime flushed_at_{};
  bool has_new_notes_ = false;
  Progress noted_;
};

}  // namespace rally
