#include "host/recording/tape.hpp"

#include <algorithm>

#include "host/recording/json_bytes.hpp"
#include "host/recording/mcap_summary.hpp"
#include "host/recording/pose_channel.hpp"
#include "host/recording/recording_format.hpp"

namespace rally {
namespace {

BoardTime time_of(const McapMessage& message) {
  return BoardTime(message.log_time_ns / 1000);
}

std::optional<SeekPoint> seek_point_in(const McapMessage& message) {
  const std::optional<Bytes> bytes = bytes_of_json(text_of(message.data));
  return bytes ? unpack_seek_point(*bytes) : std::nullopt;
}

// Takes the pieces from the board as long as none is missing. A tracker could take what comes
// after a hole for news, so the next seek point is the first thing to trust again.
class Unbroken {
 public:
  void start_from(const SeekPoint& point) { pieces_ = point.pieces; }
  [[nodiscard]] bool leads_to(const SeekPoint& point) const { return pieces_ == point.pieces; }

  std::optional<Bytes> take(const McapMessage& message) {
    const bool is_next = pieces_ == message.sequence - 1;
    auto bytes = is_next ? bytes_of_json(text_of(message.data)) : std::nullopt;
    pieces_ = bytes ? std::optional(message.sequence) : std::nullopt;
    return bytes;
  }

 private:
  std::optional<std::uint32_t> pieces_;
};

class StretchReader {
 public:
  StretchReader(BoardTime start, bool with_poses) : time_(start), with_poses_(with_poses) {}

  bool take(const McapMessage& message) {
    if (message.topic == recording_format::seek_points) {
      return take_seek_point(message);
    }
    if (stretch_.start && message.topic == recording_format::from_board) {
      const std::optional<Bytes> bytes = unbroken_.take(message);
      if (bytes) {
        time_ = std::max(time_, time_of(message));
        stretch_.append(time_, *bytes);
      }
      return bytes.has_value();
    }
    if (stretch_.start && message.topic == recording_format::to_board) {
      stretch_.append_sent(std::max(time_, time_of(message)),
                           bytes_of_json(text_of(message.data)).value_or(Bytes{}));
    }
    if (stretch_.start && message.topic == recording_format::reasoning) {
      stretch_.reasoned.push_back({time_of(message), std::string(text_of(message.data))});
    }
    if (stretch_.start && with_poses_ && message.topic == recording_format::poses) {
      read_poses(text_of(message.data), stretch_.true_poses);
    }
    return true;
  }

  // `last_piece` is the time at which the stretch should end.
  Stretch finish(BoardTime last_piece) {
    stretch_.cut_short = !stretch_.start || time_ < last_piece;
    return std::move(stretch_);
  }

 private:
  bool take_seek_point(const McapMessage& message) {
    if (stretch_.start || time_of(message) != time_) {
      return !stretch_.start && time_of(message) < time_;
    }
    if (std::optional<SeekPoint> point = seek_point_in(message)) {
      unbroken_.start_from(*point);
      stretch_.start = std::move(point->tracker);
    }
    return stretch_.start.has_value();
  }

  Stretch stretch_;
  Unbroken unbroken_;
  BoardTime time_;
  bool with_poses_;
};

class Surveyor {
 public:
  Surveyor() { survey_.index.places.emplace_back(); }

  void take(const McapMessage& message) {
    BoardTime& end = survey_.index.end;
    if (message.topic == recording_format::from_board) {
      if (const std::optional<Bytes> bytes = unbroken_.take(message)) {
        end = std::max(end, time_of(message));
        chronicle_.feed(end, *bytes, [this](const Packet& /*packet*/) { note_move(); });
      } else {
        has_holes_ = true;
      }
    } else if (message.topic == recording_format::seek_points && time_of(message) >= end) {
      take_seek_point(message);
    }
  }

  TapeSurvey finish(McapContents contents) {
    survey_.contents = std::move(contents);
    if (has_holes_) {
      survey_.contents.condition = McapCondition::damaged;
    }
    survey_.index.marks = *chronicle_.marks();
    survey_.log = chronicle_.log();
    return std::move(survey_);
  }

 private:
  void note_move() {
    if (const auto move = move_finder_.notice(chronicle_.tracker().state())) {
      survey_.moves.push_back(*move);
    }
  }

  void take_seek_point(const McapMessage& message) {
    const std::optional<SeekPoint> point = seek_point_in(message);
    if (!point) {
      has_holes_ = true;
      return;
    }
    const BoardTime time = time_of(message);
    if (point->pieces > 0 && !unbroken_.leads_to(*point)) {
      has_holes_ = true;
      chronicle_.skip_to(point->tracker, time);
      move_finder_.notice(point->tracker.state());
    }
    unbroken_.start_from(*point);
    std::vector<SeekPlace>& places = survey_.index.places;
    if (places.back().time == time) {
      places.pop_back();
    }
    places.push_back({time, message.record_start});
    survey_.index.end = time;
  }

  TapeSurvey survey_;
  Chronicle chronicle_;
  MoveFinder move_finder_;
  Unbroken unbroken_;
  bool has_holes_ = false;
};

}  // namespace

void Stretch::append(BoardTime time, ByteView more) {
  bytes.insert(bytes.end(), more.begin(), more.end());
  pieces.push_back({time, bytes.size()});
}

void Stretch::append_sent(BoardTime time, ByteView frames) {
  sent.push_back({time, {frames.begin(), frames.end()}, pieces.size()});
}

ByteView Stretch::piece(std::size_t number) const {
  const std::size_t begin = number == 0 ? 0 : pieces[number - 1].end;
  return ByteView(bytes).subspan(begin, pieces[number].end - begin);
}

Tape::Tape(const std::string& file)
    : source_(file), head_(walk_mcap(source_, {}, [](const McapMessage&) { return false; })) {}

McapContents Tape::tail(const RecordingIndex& index) const {
  return walk_mcap(source_, {index.places.back().record_start, source_.size(), &head_.channels},
                   [](const McapMessage&) { return true; });
}

std::optional<RecordingIndex> Tape::index() const {
  const auto attachment = mcap::find_attachment(source_, recording_format::index);
  auto index = attachment ? unpack_index(attachment->data) : std::nullopt;
  return index && index->own_start == attachment->start ? std::move(index) : std::nullopt;
}

bool Tape::intact() const {
  return mcap::data_is_intact(source_);
}

Stretch Tape::stretch(const RecordingIndex& index, std::size_t number, bool with_poses) const {
  const SeekPlace& place = index.places[number];
  const SeekPlace next =
      number + 1 < index.places.size() ? index.places[number + 1] : SeekPlace{index.end};
  McapPart part{.start = place.record_start, .channels = &head_.channels};
  // Another tool may have put the end of the stretch in one chunk with the next seek point.
  part.end = next.record_start != 0 ? next.record_start + 1 : part.end;
  StretchReader reader(place.time, with_poses);
  if (place.record_start != 0) {
    walk_mcap(source_, part,
              [&reader](const McapMessage& message) { return reader.take(message); });
  }
  return reader.finish(next.time);
}

TapeSurvey Tape::survey(const std::stop_token& stop) const {
  Surveyor surveyor;
  McapContents contents = walk_mcap(source_, {}, [&](const McapMessage& message) {
    surveyor.take(message);
    return !stop.stop_requested();
  });
  return surveyor.finish(std::move(contents));
}

}  // namespace rally
