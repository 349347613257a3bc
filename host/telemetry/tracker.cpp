#include "host/telemetry/tracker.hpp"

#include <utility>

#include "host/telemetry/news.hpp"

namespace rally {

void Tracker::feed(std::span<const std::uint8_t> bytes, BoardTime time,
                   const PacketObserver& observer) {
  for (const std::uint8_t byte : bytes) {
    const SerialDecoder::Result result = decoder_.feed(byte);
    if (result == SerialDecoder::Result::packet) {
      take(decoder_.packet(), time);
      if (observer) {
        observer(decoder_.packet());
      }
    } else if (result != SerialDecoder::Result::incomplete && following_) {
      ++state_.bad_frames;
    }
  }
}

void Tracker::take(const Packet& packet, BoardTime time) {
  if (const auto note = line_note_in(packet)) {
    take_note(*note, time);
    return;
  }
  if (!is_board_message(packet)) {
    return;
  }
  if (packet.type == Codec<TileInfo>::type || packet.type == Codec<FieldInfo>::type) {
    take_description(packet);
  } else if (decode<CutOff>(packet)) {
    state_.mesh.cut_off = true;
  } else if (const auto links = decode<LinkInfo>(packet)) {
    note_links(state_.links, packet.source.tile, *links, time);
  } else if (has_running_count(packet)) {
    take_news(packet, time);
  }
}

void Tracker::take_news(const Packet& packet, BoardTime time) {
  const bool in_sequence = packet.id == static_cast<std::uint8_t>(last_count_ + 1);
  last_count_ = packet.id;
  state_.mesh.cut_off = false;
  if (const auto extent = decode<StateBegins>(packet); extent && BoardSketch::plausible(*extent)) {
    begin_state(*extent, time);
  } else if (const auto pong = decode<Pong>(packet); pong && !pong->watching) {
    forget_board(time);
  } else if (following_ && !in_sequence) {
    lose_track(LineStatus::catching_up, time);
    ++state_.gaps;
  }
  if (!following_) {
    return;
  }
  if (const auto row = decode<OutlineRow>(packet); row && sketch_) {
    sketch_->add(*row);
  } else if (const auto course = decode<Checkpoints>(packet)) {
    course_.emplace(course->places.begin(), course->places.begin() + course->count());
    if (state_.board) {
      set_board(*state_.board);
    }
  } else if (decode<StateEnds>(packet)) {
    end_state();
  } else {
    apply_news(state_, packet, time);
  }
}

// The running count cannot show a gap of 256, so after any break the state has to be told again.
void Tracker::take_note(const LineNote& note, BoardTime time) {
  state_.gaps += following_ && note.missed ? 1 : 0;
  board_in_doubt_ = board_in_doubt_ || note.status == LineStatus::catching_up;
  const bool first_start = note.status == LineStatus::restarted && !briefed_;
  lose_track(first_start ? LineStatus::catching_up : note.status, time);
  if (note.forgotten) {
    forget_board(time);
  }
}

void Tracker::lose_track(LineStatus why, BoardTime time) {
  following_ = false;
  state_.outage = why;
  if (std::exchange(state_.current, false)) {
    state_.outage_since = time;
  }
}

// The board has restarted, and may have been laid anew.
void Tracker::forget_board(BoardTime time) {
  if (std::exchange(briefed_, false)) {
    lose_track(LineStatus::restarted, time);
    state_.board.reset();
    ++state_.restarts;
  }
}

void Tracker::begin_state(const StateBegins& extent, BoardTime time) {
  const bool restarted = state_.line() == LineStatus::restarted;
  briefed_ = true;
  following_ = true;
  sketch_.emplace(extent);
  course_.reset();
  state_ = {.board = state_.board,
            .outage = restarted ? LineStatus::restarted : LineStatus::catching_up,
            .outage_since = time,
            .links = state_.links,
            .bad_frames = state_.bad_frames,
            .gaps = state_.gaps,
            .restarts = state_.restarts,
            .digest_mismatches = state_.digest_mismatches};
}

void Tracker::end_state() {
  state_.current = true;
  // A board that has restarted has its stored course again, which only its tiles can tell.
  const bool course_lost = board_has_course_ && !course_;
  if (sketch_ && (!state_.board || !sketch_->has_outline_of(*state_.board) || course_lost)) {
    state_.board.reset();
  } else if (!board_in_doubt_) {
    sketch_.reset();
  }
  for (const Seat seat : seats_with(state_.robots, Presence::playing)) {
    TableRobot& robot = state_.table[seat];
    robot.purpose = robot.trip ? robot.purpose : Purpose::play;
  }
}

void Tracker::take_description(const Packet& packet) {
  if (sketch() == nullptr) {
    return;
  }
  if (const auto tile = decode<TileInfo>(packet)) {
    sketch_->add(packet.source.tile, *tile);
  } else if (const auto field = decode<FieldInfo>(packet)) {
    sketch_->add(*field);
  }
  if (sketch_->questions(1).empty()) {
    const Board& board = sketch_->board();
    if (!state_.board || *state_.board != (course_ ? board.with_course(*course_) : board)) {
      set_board(board);
    }
    sketch_.reset();
    board_in_doubt_ = false;
  }
}

// A tile may have described itself just before a new course reached it.
void Tracker::set_board(const Board& board) {
  state_.change_course(
      std::make_shared<const Board>(course_ ? board.with_course(*course_) : board));
  board_has_course_ = course_.has_value();
}

}  // namespace rally
