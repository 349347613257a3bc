// All the bytes that a board has sent, in stretches that each begin with a copy of the state. The
// state at any time comes from the same tracker that follows a live board. Only the latest
// stretches and those in use are in memory; the others are read from the recording.
#pragma once

#include <deque>
#include <future>
#include <memory>
#include <thread>
#include <vector>

#include "host/recording/tape.hpp"

namespace rally {

// For one thread at a time.
class History {
 public:
  struct Position {
    Tracker tracker;
    // Set where the recording is damaged, to when it goes on. The state is the last one before.
    std::optional<BoardTime> lost_until;

    // The tracker has had this many pieces of that stretch.
    std::optional<std::size_t> stretch;
    std::size_t pieces = 0;
  };

  // Of a live session.
  History();

  // Of a recording. Without its survey, one is made when it is first needed.
  History(Tape tape, RecordingIndex index, bool true_poses, std::optional<TapeSurvey> survey);

  // A `time` before the last one counts as the last.
  void append(BoardTime time, ByteView bytes, const Tracker::PacketObserver& observer = {});
  void append_sent(BoardTime time, ByteView frames) { open_->append_sent(time, frames); }
  void add(const PoseSample& sample);
  void add(Stretch::Reasoned reasoned) { open_->reasoned.push_back(std::move(reasoned)); }

  // Where the session's recording can be read back.
  void read_back_from(Tape tape, std::uint64_t first_seek_point);

  // After `append`: the stretch is long enough, and no frame is under way.
  [[nodiscard]] bool seek_point_due() const;
  [[nodiscard]] SeekPoint seek_point() const { return {pieces_, chronicle_.tracker()}; }

  // With where the recording has that seek point. Without, the stretch that ends stays in memory.
  void begin_stretch(std::optional<std::uint64_t> record_start);

  // Takes `position` to `time`, from where it is if that is quicker. True if it has moved.
  bool seek(Position& position, BoardTime time) const;

  [[nodiscard]] BoardState state_at(BoardTime time) const;
  [[nodiscard]] const BoardState& latest() const;
  [[nodiscard]] BoardTime end() const { return index_.end; }
  [[nodiscard]] const std::vector<SeekPlace>& seek_places() const { return index_.places; }

  // Hears each intact piece from `from` on and before `to`.
  void replay(BoardTime from, BoardTime to,
              const std::function<void(BoardTime, ByteView)>& visitor) const;

  [[nodiscard]] bool has_true_poses() const { return true_poses_; }
  [[nodiscard]] std::optional<Pose> true_pose(Seat seat, BoardTime time) const;

  // In order of time. The pointer changes whenever there are more.
  [[nodiscard]] std::shared_ptr<const std::vector<Mark>> marks() const;

  // Has a thread make a recording's survey. Until that is done, its log is empty.
  void survey_in_background();
  [[nodiscard]] bool surveying() const;
  [[nodiscard]] EventLog log() const;

  // A recording's: of all robots, in order.
  [[nodiscard]] const std::vector<ReportedMove>& moves() const { return survey_.get().moves; }

  // As far as a survey has shown it.
  [[nodiscard]] bool damaged() const;

  // They are numbered as the seek places are.
  using SharedStretch = std::shared_ptr<const Stretch>;
  [[nodiscard]] std::size_t stretch_at(BoardTime time) const;
  [[nodiscard]] SharedStretch stretch(std::size_t number) const;

  // For reading through: it may lack the poses, and pushes no other stretch out of memory.
  [[nodiscard]] SharedStretch bare_stretch(std::size_t number) const;

 private:
  [[nodiscard]] BoardTime end_of(std::size_t number) const;
  [[nodiscard]] bool surveyed() const;
  [[nodiscard]] SharedStretch in_memory(std::size_t number) const;
  [[nodiscard]] SharedStretch read_back(std::size_t number, bool with_poses) const;

  RecordingIndex index_;
  std::shared_ptr<Tape> tape_;
  bool true_poses_ = false;
  mutable std::deque<std::pair<std::size_t, SharedStretch>> lately_read_;

  // Live. A stretch is held as long as it is recent, or is not in the recording.
  std::shared_ptr<Stretch> open_;
  std::map<std::size_t, SharedStretch> held_;
  std::uint32_t pieces_ = 0;
  Chronicle chronicle_;

  // Recorded.
  BoardState last_state_;
  std::shared_ptr<const std::vector<Mark>> stored_marks_;
  std::shared_future<TapeSurvey> survey_;
  std::jthread surveyor_;
};

}  // namespace rally
