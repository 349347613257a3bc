// The two things that let a replay start anywhere: a tracker's whole state, written into the
// recording now and then, and the index of those at its end.
#pragma once

#include <optional>
#include <vector>

#include "host/recording/mcap_format.hpp"
#include "host/telemetry/marks.hpp"
#include "host/telemetry/tracker.hpp"

namespace rally {

// It is taken between two frames, so the tracker's decoder holds nothing.
struct SeekPoint {
  std::uint32_t pieces = 0;  // of bytes that have come so far, by which a lost one shows
  Tracker tracker;
};

struct SeekPlace {
  BoardTime time{};
  std::uint64_t record_start = 0;
};

struct RecordingIndex {
  std::uint64_t own_start = 0;  // it is void in a file that another tool has rewritten
  BoardTime end{};
  std::vector<SeekPlace> places;
  std::vector<Mark> marks;
};

Bytes packed(SeekPoint point);
Bytes packed(RecordingIndex index);

// None if anything is missing, left over or out of range.
std::optional<SeekPoint> unpack_seek_point(ByteView bytes);
std::optional<RecordingIndex> unpack_index(ByteView bytes);

// Has `tracker` point to `board` if its own is equal, since a new pointer means a new board.
void share_board(Tracker& tracker, const std::shared_ptr<const Board>& board);

}  // namespace rally
