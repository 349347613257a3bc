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
  // Only a host's own packets come back if a line echoes. What hosts say to each other is no news.
  if (packet.target.kind != Address::Kind::host || packet.source.kind == Address::Kind::host) {
    return;
  }
  if (packet.type == Codec<TileInfo>::type || packet.type == Codec<FieldInfo>::type) {
    take_description(packet);
  } else if (decode<CutOff>(packet)) {
    state_.mesh.cut_off = true;
  } else if (const auto links = decode<LinkInfo>(packet)) {
    note_links(state_.links, packet.source.tile, *links, time);
  } else {
    take_news(packet, time);
  }
}

void Tracker::take_news(const Packet& packet, BoardTime time) {
  const bool in_sequence = packet.id == static_cast<std::uint8_t>(last_count_ + 1);
  last_count_ = packet.id;
  state_.mesh.cut_off = false;
  if (const auto extent = decode<StateBegins>(packet); extent && BoardSketch::plausible(*extent)) {
    begin_state(*extent);
  } else if (const auto pong = decode<Pong>(packet); pong && !pong->watching) {
    // The board has restarted, and may have been laid anew.
    following_ = false;
    state_.current = false;
    state_.board.reset();
  } else if (following_ && !in_sequence) {
    following_ = false;
    state_.current = false;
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

void Tracker::begin_state(const StateBegins& extent) {
  following_ = true;
  sketch_.emplace(extent);
  course_.reset();
  state_ = {.board = state_.board,
            .links = state_.links,
            .bad_frames = state_.bad_frames,
            .gaps = state_.gaps,
            .digest_mismatches = state_.digest_mismatches};
}

void Tracker::end_state() {
  state_.current = true;
  // A board that has restarted has its stored course again, which only its tiles can tell.
  const bool course_lost = board_has_course_ && !course_;
  if (sketch_ && state_.board && sketch_->has_outline_of(*state_.board) && !course_lost) {
    sketch_.reset();
  } else if (sketch_) {
    state_.board.reset();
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
    set_board(sketch_->board());
    sketch_.reset();
  }
}

// A tile may have described itself just before a new course reached it.
void Tracker::set_board(const Board& board) {
  state_.change_course(
      std::make_shared<const Board>(course_ ? board.with_course(*course_) : board));
  board_has_course_ = course_.has_value();
}

}  // namespace rally
