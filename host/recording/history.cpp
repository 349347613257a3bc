#include "host/recording/history.hpp"

#include <algorithm>

namespace rally {
namespace {

using namespace std::chrono_literals;

// A seek replays at most this much, and damage costs at most this much more than itself.
constexpr BoardTime stretch_length = 20s;
constexpr std::size_t stretch_bytes = 32 << 10;

constexpr std::size_t recent_stretches = 15;
constexpr std::size_t lately_read_stretches = 4;

// The longest time between two poses of a robot that moves.
constexpr BoardTime pose_reach = 200ms;

bool ends_a_frame(std::uint8_t byte) {
  return byte == encode_serial({}).view().back();
}

}  // namespace

History::History() : open_(std::make_shared<Stretch>(Stretch{Tracker{}})) {
  index_.places.emplace_back();
  held_[0] = open_;
}

History::History(Tape tape, RecordingIndex index, bool true_poses, std::optional<TapeSurvey> survey)
    : index_(std::move(index)),
      tape_(std::make_shared<Tape>(std::move(tape))),
      true_poses_(true_poses),
      stored_marks_(std::make_shared<const std::vector<Mark>>(std::move(index_.marks))) {
  last_state_ = state_at(end());
  if (survey) {
    std::promise<TapeSurvey> made;
    made.set_value(std::move(*survey));
    survey_ = made.get_future();
  } else {
    survey_ = std::async(std::launch::deferred, [file = tape_] { return file->survey(); });
  }
}

void History::append(BoardTime time, ByteView bytes, const Tracker::PacketObserver& observer) {
  index_.end = std::max(time, end());
  ++pieces_;
  open_->append(end(), bytes);
  chronicle_.feed(end(), bytes, observer);
}

void History::add(const PoseSample& sample) {
  true_poses_ = true;
  open_->true_poses.add(sample);
}

void History::read_back_from(Tape tape, std::uint64_t first_seek_point) {
  tape_ = std::make_shared<Tape>(std::move(tape));
  index_.places.front().record_start = first_seek_point;
}

bool History::seek_point_due() const {
  const BoardTime length = end() - index_.places.back().time;
  return (length >= stretch_length || (length > 0s && open_->bytes.size() >= stretch_bytes)) &&
         !open_->bytes.empty() && ends_a_frame(open_->bytes.back());
}

void History::begin_stretch(std::optional<std::uint64_t> record_start) {
  const std::size_t number = index_.places.size();
  index_.places.push_back({end(), record_start.value_or(0)});
  open_ = std::make_shared<Stretch>(
      Stretch{.start = chronicle_.tracker(), .true_poses = open_->true_poses.ends()});
  held_[number] = open_;
  if (tape_ && record_start && number >= recent_stretches) {
    held_.erase(number - recent_stretches);
  }
}

std::size_t History::stretch_at(BoardTime time) const {
  const auto after = std::ranges::upper_bound(index_.places, time, {}, &SeekPlace::time);
  return std::max<std::ptrdiff_t>(after - index_.places.begin(), 1) - 1;
}

BoardTime History::end_of(std::size_t number) const {
  return number + 1 < index_.places.size() ? index_.places[number + 1].time : end();
}

History::SharedStretch History::in_memory(std::size_t number) const {
  if (const auto held = held_.find(number); held != held_.end()) {
    return held->second;
  }
  for (const auto& [which, read] : lately_read_) {
    if (which == number) {
      return read;
    }
  }
  return nullptr;
}

History::SharedStretch History::read_back(std::size_t number, bool with_poses) const {
  if (open_) {
    tape_->measure_again();
  }
  return std::make_shared<const Stretch>(tape_->stretch(index_, number, with_poses));
}

History::SharedStretch History::stretch(std::size_t number) const {
  if (SharedStretch held = in_memory(number)) {
    return held;
  }
  if (lately_read_.size() == lately_read_stretches) {
    lately_read_.pop_front();
  }
  return lately_read_.emplace_back(number, read_back(number, true_poses_)).second;
}

History::SharedStretch History::bare_stretch(std::size_t number) const {
  const SharedStretch held = in_memory(number);
  return held ? held : read_back(number, false);
}

bool History::seek(Position& position, BoardTime time) const {
  const std::size_t wanted = stretch_at(time);
  std::size_t number = wanted;
  SharedStretch from = stretch(number);
  while (!from->start && number > 0) {
    // Within one hole, the way back is walked only once.
    const bool in_same_hole = position.lost_until == end_of(wanted) && position.stretch < number;
    number = in_same_hole ? position.stretch.value_or(0) : number - 1;
    from = stretch(number);
  }
  const auto pieces = static_cast<std::size_t>(
      std::ranges::upper_bound(from->pieces, time, {}, &Stretch::Piece::time) -
      from->pieces.begin());
  const bool lost = number != wanted || (from->cut_short && pieces == from->pieces.size());
  position.lost_until = lost && end() > 0s ? std::optional(end_of(wanted)) : std::nullopt;
  if (position.stretch == number && position.pieces == pieces) {
    return false;
  }
  if (position.stretch != number || position.pieces > pieces) {
    const std::shared_ptr<const Board> board = position.tracker.state().board;
    position.tracker = from->start.value_or(Tracker{});
    share_board(position.tracker, board);
    position.stretch = number;
    position.pieces = 0;
  }
  for (; position.pieces < pieces; ++position.pieces) {
    position.tracker.feed(from->piece(position.pieces), from->pieces[position.pieces].time);
  }
  return true;
}

BoardState History::state_at(BoardTime time) const {
  Position position;
  seek(position, time);
  return position.tracker.state();
}

const BoardState& History::latest() const {
  return open_ ? chronicle_.tracker().state() : last_state_;
}

void History::replay(BoardTime from, BoardTime to,
                     const std::function<void(BoardTime, ByteView)>& visitor) const {
  // A stretch ends with pieces of the very time at which the next begins.
  for (std::size_t number = stretch_at(from - 1us); number <= stretch_at(to); ++number) {
    const SharedStretch part = stretch(number);
    for (std::size_t piece = 0; piece < part->pieces.size(); ++piece) {
      if (const BoardTime time = part->pieces[piece].time; time >= from && time < to) {
        visitor(time, part->piece(piece));
      }
    }
  }
}

std::optional<Pose> History::true_pose(Seat seat, BoardTime time) const {
  const std::size_t number = stretch_at(time);
  const SharedStretch part = stretch(number);
  // The next stretch begins with this one's last poses, and knows where they lead.
  if (number + 1 < index_.places.size() && end_of(number) - time < pose_reach &&
      !part->true_poses.has_any_after(seat, time)) {
    return stretch(number + 1)->true_poses.at(seat, time);
  }
  return part->true_poses.at(seat, time);
}

std::shared_ptr<const std::vector<Mark>> History::marks() const {
  return open_ ? chronicle_.marks() : stored_marks_;
}

void History::survey_in_background() {
  if (!surveyed()) {
    std::packaged_task task(
        [file = tape_](const std::stop_token& stop) { return file->survey(stop); });
    survey_ = task.get_future();
    surveyor_ = std::jthread(std::move(task));
  }
}

bool History::surveyed() const {
  return survey_.valid() && survey_.wait_for(0s) == std::future_status::ready;
}

bool History::surveying() const {
  return surveyor_.joinable() && !surveyed();
}

EventLog History::log() const {
  if (open_) {
    return chronicle_.log();
  }
  return surveying() ? EventLog{} : survey_.get().log;
}

bool History::damaged() const {
  return surveyed() && survey_.get().contents.condition != McapCondition::whole;
}

}  // namespace rally
