#include "host/recording/seek_point.hpp"

#include <algorithm>
#include <bit>

#include "firmware/protocol/messages.hpp"

// Names every member of `value`, in order. It fails to compile once the type has gained or lost
// one: bring its list up to date, and raise `recording_format::version`.
#define KEEP_MEMBERS(value, ...) \
  auto& [__VA_ARGS__] = value;   \
  keep_all(__VA_ARGS__)

namespace rally {
namespace {

// As the protocol's `BitWriter` and `BitReader`, but in whole bytes, which compress better.
struct ByteWriter {
  static constexpr bool reads = false;

  void number(const auto& value, Range range) {
    const int offset = static_cast<int>(value) - range.minimum;
    range.bits() <= 8 ? bytes.u8(offset) : bytes.u16(offset);
  }

  void wide(const std::uint64_t& value) { bytes.u64(value); }
  static bool require(bool /*condition*/) { return true; }
  static bool has_room_for(std::uint64_t /*items*/) { return true; }

  mcap::Encoder bytes;
};

struct ByteReader {
  static constexpr bool reads = true;

  template <class Value>
  void number(Value& value, Range range) {
    const int found = (range.bits() <= 8 ? bytes.u8() : bytes.u16()) + range.minimum;
    value = static_cast<Value>(require(found <= range.maximum) ? found : range.minimum);
  }

  void wide(std::uint64_t& value) { value = bytes.u64(); }
  bool require(bool condition) { return valid = valid && condition && bytes.ok(); }
  bool has_room_for(std::uint64_t items) { return require(items <= bytes.rest().size()); }

  mcap::Decoder bytes;
  bool valid = true;
};

}  // namespace

// One description for writing and for reading. What the protocol can pack is packed its way.
template <class Io>
class SeekPointMembers {
 public:
  explicit SeekPointMembers(Io& io) : io_(io) {}

  static BoardState& state_of(Tracker& tracker) { return tracker.state_; }

  void keep(SeekPoint& point) { KEEP_MEMBERS(point, pieces, tracker); }

  void keep(RecordingIndex& index) {
    KEEP_MEMBERS(index, own_start, end, places, marks);
    io_.require(!places.empty() && places.front().time == BoardTime{} &&
                std::ranges::is_sorted(places, {}, &SeekPlace::time) && places.back().time <= end);
  }

 private:
  void keep(Tracker& tracker) {
    KEEP_MEMBERS(tracker, decoder, state, sketch, course, board_has_course, board_in_doubt, briefed,
                 following, last_count);
    io_.require(!course || course->size() <= max_checkpoints);
  }

  void keep(BoardState& state) {
    KEEP_MEMBERS(state, board, current, outage, outage_since, variants, lineup, held, progress,
                 progress_since, stage, stage_since, programs, robots, robots_at_register_start,
                 moments, table, shots, flags, old_course_length, mesh, links, bad_frames, gaps,
                 restarts, digest_mismatches);
  }

  void keep(TableRobot& robot) {
    KEEP_MEMBERS(robot, found, at, heading, trip, trip_since, purpose, purpose_since, lost,
                 arrivals, last_report, pace, clock_rate, trail, fields_played, parameters, status);
  }

  void keep(Shot& shot) {
    constexpr int strongest = 15;
    KEEP_MEMBERS(shot, from, to, direction, shooter, target, strength, time, weapon);
    io_.require(strength <= strongest);
  }

  void keep(BoardSketch& sketch) {
    KEEP_MEMBERS(sketch, board, unknown_tiles, unknown_fields);
    for (const TilePoint at : unknown_tiles) {
      io_.require(board.tile(at) != nullptr);
    }
    for (const Point at : unknown_fields) {
      io_.require(board.field(at) != nullptr);
    }
  }

  void keep(Mark& mark) {
    KEEP_MEMBERS(mark, kind, time, round, number, seat);
    io_.require(seat < max_robots);
  }

  void keep(Moments& moments) { KEEP_MEMBERS(moments, damaged, repaired, took_checkpoint); }
  void keep(MeshState& mesh) { KEEP_MEMBERS(mesh, status, missing, cut_off); }
  void keep(TileLinks& links) { KEEP_MEMBERS(links, tile, hops, parent, sides, told_at); }
  void keep(SideInfo& side) { KEEP_MEMBERS(side, state, counts); }
  void keep(WireCounts& counts) { KEEP_MEMBERS(counts, frames, repeats, bad_frames); }
  void keep(Lineup& lineup) { KEEP_MEMBERS(lineup, names, attendance); }
  void keep(RobotStatus& status) { KEEP_MEMBERS(status, parameters_read, stored, trims, battery); }
  void keep(BoardTile& tile) { KEEP_MEMBERS(tile, top, fields); }
  void keep(SeekPlace& place) { KEEP_MEMBERS(place, time, record_start); }
  void keep(SerialDecoder& /*between_frames*/) {}

  // One that has described itself: it has no name, and fills its tiles.
  void keep(Board& board) {
    StateBegins extent{.parking = board.parking, .south_west = board.south_west()};
    extent.north_east = {extent.south_west.x + board.tiles_wide() - 1,
                         extent.south_west.y + board.tiles_high() - 1};
    keep(extent);
    if (!io_.require(BoardSketch::plausible(extent))) {
      return;
    }
    Board kept = BoardSketch(extent).board();
    for (int y = extent.south_west.y; y <= extent.north_east.y; ++y) {
      for (int x = extent.south_west.x; x <= extent.north_east.x; ++x) {
        const BoardTile* before = board.tile({x, y});
        auto tile = before != nullptr ? std::optional(*before) : std::nullopt;
        keep(tile);
        kept.set_tile({x, y}, tile);
      }
    }
    board = std::move(kept);
  }

  void keep(std::shared_ptr<const Board>& shared) {
    auto board = shared ? std::optional(*shared) : std::nullopt;
    keep(board);
    shared = board ? std::make_shared<const Board>(std::move(*board)) : nullptr;
  }

  void keep(Parameters& parameters) {
    for (std::size_t number = 0; number < parameter_count; ++number) {
      int value = parameters[static_cast<Parameter>(number)];
      io_.number(value, value_range);
      io_.require(parameters.set(static_cast<Parameter>(number), value));
    }
  }

  void keep(Purpose& purpose) { io_.number(purpose, up_to(Purpose::enter)); }
  void keep(SideState& state) { io_.number(state, up_to(SideState::cut)); }
  void keep(LineStatus& status) { io_.number(status, up_to(LineStatus::disconnected)); }
  void keep(Option& option) { io_.number(option, option_range); }
  void keep(Mark::Kind& kind) { io_.number(kind, byte_range); }
  void keep(std::optional<Seat>& seat) { pack_optional(io_, seat, seat_range); }
  void keep(std::uint8_t& byte) { io_.number(byte, byte_range); }
  void keep(std::uint16_t& word) { io_.number(word, word_range); }
  void keep(std::uint64_t& number) { io_.wide(number); }
  void keep(std::uint32_t& number) { number = within_bits<std::uint32_t>(number, 33); }
  void keep(int& count) { count = within_bits<int>(count, 30); }
  void keep(BoardTime& time) { time = BoardTime(within_bits<std::int64_t>(time.count(), 56)); }

  void keep(double& rate) {
    auto bits = std::bit_cast<std::uint64_t>(rate);
    io_.wide(bits);
    rate = std::bit_cast<double>(bits);
    io_.require(rate >= 0 && rate < 1e12);
  }

  // The bound leaves room to count on, and to subtract.
  template <class Number>
  Number within_bits(std::int64_t number, int bits) {
    auto raw = static_cast<std::uint64_t>(number);
    io_.wide(raw);
    const std::int64_t found = static_cast<std::int64_t>(raw) >> bits;
    return io_.require(found == 0 || found == -1) ? static_cast<Number>(raw) : 0;
  }

  template <class Value>
  void keep(std::optional<Value>& value) {
    bool present = value.has_value();
    keep(present);
    if constexpr (Io::reads && std::is_same_v<Value, BoardSketch>) {
      value = present ? std::optional(BoardSketch(StateBegins{})) : std::nullopt;
    } else if constexpr (Io::reads) {
      value = present ? std::optional(Value{}) : std::nullopt;
    }
    if (value) {
      keep(*value);
    }
  }

  template <class Item>
  void keep(std::vector<Item>& items) {
    std::uint64_t count = items.size();
    keep(count);
    items.resize(io_.has_room_for(count) ? count : 0);
    for (Item& item : items) {
      keep(item);
    }
  }

  template <class Value>
  void keep(Value& value) {
    if constexpr (requires { Codec<Value>::type; }) {
      Codec<Value>::fields(io_, value);
    } else if constexpr (requires { pack(io_, value); }) {
      pack(io_, value);
    } else {
      for (auto& item : value) {
        keep(item);
      }
    }
  }

  void keep_all(auto&... values) { (keep(values), ...); }

  Io& io_;
};

namespace {

Bytes packed_whole(auto& whole) {
  ByteWriter writer;
  SeekPointMembers(writer).keep(whole);
  return {writer.bytes.bytes().begin(), writer.bytes.bytes().end()};
}

template <class Whole>
std::optional<Whole> unpack_whole(ByteView bytes) {
  ByteReader reader{mcap::Decoder(bytes)};
  Whole whole;
  SeekPointMembers(reader).keep(whole);
  return reader.require(reader.bytes.rest().empty()) ? std::optional(std::move(whole))
                                                     : std::nullopt;
}

}  // namespace

Bytes packed(SeekPoint point) {
  return packed_whole(point);
}

Bytes packed(RecordingIndex index) {
  return packed_whole(index);
}

std::optional<SeekPoint> unpack_seek_point(ByteView bytes) {
  return unpack_whole<SeekPoint>(bytes);
}

std::optional<RecordingIndex> unpack_index(ByteView bytes) {
  return unpack_whole<RecordingIndex>(bytes);
}

void share_board(Tracker& tracker, const std::shared_ptr<const Board>& board) {
  std::shared_ptr<const Board>& own = SeekPointMembers<ByteReader>::state_of(tracker).board;
  if (own && board && own != board && *own == *board) {
    own = board;
  }
}

}  // namespace rally
