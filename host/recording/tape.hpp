// Reads back what a replay needs from a recording, which may still be growing: one stretch at a
// time, or all of it in one survey.
#pragma once

#include <optional>
#include <stop_token>
#include <string>
#include <vector>

#include "host/recording/chronicle.hpp"
#include "host/recording/mcap_reader.hpp"
#include "host/recording/pose_tracks.hpp"
#include "host/recording/seek_point.hpp"
#include "host/telemetry/reported_move.hpp"

namespace rally {

// What came from one seek point to the next.
struct Stretch {
  struct Piece {
    BoardTime time{};
    std::size_t end = 0;  // in `bytes`
  };

  // Whole frames that went to the board.
  struct Sent {
    BoardTime time{};
    Bytes bytes;
    std::size_t pieces_before = 0;
  };

  // A bot's or a program's, as JSON, which is read only when someone looks.
  struct Reasoned {
    BoardTime time{};
    std::string json;
  };

  void append(BoardTime time, ByteView more);
  void append_sent(BoardTime time, ByteView frames);
  [[nodiscard]] ByteView piece(std::size_t number) const;

  std::optional<Tracker> start;  // none if the seek point is lost
  Bytes bytes;
  std::vector<Piece> pieces;
  std::vector<Sent> sent;
  std::vector<Reasoned> reasoned;
  PoseTracks true_poses;
  bool cut_short = false;  // what followed its last piece is lost
};

struct TapeSurvey {
  McapContents contents;
  RecordingIndex index;
  EventLog log;
  std::vector<ReportedMove> moves;
};

class Tape {
 public:
  // Throws std::invalid_argument if `file` is missing or no MCAP file.
  explicit Tape(const std::string& file);

  // All that stands before the first message.
  [[nodiscard]] const McapContents& head() const { return head_; }

  // What stands behind the last seek point.
  [[nodiscard]] McapContents tail(const RecordingIndex& index) const;

  // None if the file was cut or rewritten, or the index is damaged.
  [[nodiscard]] std::optional<RecordingIndex> index() const;

  [[nodiscard]] bool intact() const;

  // Another tool may declare a channel only with its first message.
  void use_channels(const McapChannels& channels) { head_.channels = channels; }
  void measure_again() { source_.measure_again(); }

  [[nodiscard]] Stretch stretch(const RecordingIndex& index, std::size_t number,
                                bool with_poses) const;

  // Its time grows with the file. It may run beside the other const functions.
  [[nodiscard]] TapeSurvey survey(const std::stop_token& stop = {}) const;

 private:
  mcap::Source source_;
  McapContents head_;
};

}  // namespace rally
