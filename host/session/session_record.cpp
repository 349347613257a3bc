#include "host/session/session_record.hpp"

#include <fcntl.h>
#include <fmt/chrono.h>

#include <cerrno>
#include <cstdlib>
#include <filesystem>
#include <system_error>
#include <utility>

#include "host/bots/reasoning.hpp"
#include "host/files/user_folders.hpp"
#include "host/recording/match_notes.hpp"
#include "host/recording/recorder.hpp"
#include "host/telemetry/names.hpp"

namespace rally {
namespace {

namespace fs = std::filesystem;

// Empty, and for the user alone, since it may come to hold every hand.
std::string new_recording_file() {
  const fs::path folder = default_recordings_folder();
  if (folder.empty()) {
    throw std::runtime_error("neither XDG_DATA_HOME nor HOME is set");
  }
  fs::create_directories(folder);
  const std::string stamp = fmt::format("{:%Y%m%d-%H%M%S}", fmt::localtime(std::time(nullptr)));
  for (int number = 1;; ++number) {
    const fs::path file = folder / fmt::format("match-{}{}.mcap", stamp,
                                               number > 1 ? fmt::format("-{}", number) : "");
    if (Descriptor(::open(file.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600)).is_open()) {
      return file;
    }
    if (errno != EEXIST) {
      throw std::system_error(errno, std::generic_category(), file.string());
    }
  }
}

}  // namespace

SessionRecord::SessionRecord(RecordingPlan plan, Teller tell)
    : plan_(std::move(plan)), tell_(std::move(tell)) {
  if (!plan_.file.empty()) {
    plan_.by_default = false;
    open(plan_.file, plan_.flush_interval);
  } else if (plan_.by_default) {
    open_in_data_folder();
  }
  if (!recorder_ && plan_.keeps_history) {
    open_temporary();
  }
}

SessionRecord::~SessionRecord() {
  try {
    close(std::nullopt);
  } catch (const std::exception&) {
    // What was flushed stays readable.
  }
}

void SessionRecord::open(const std::string& file, BoardTime flush_interval) {
  auto recorder = std::make_unique<Recorder>(file, plan_.facts, flush_interval);
  const std::uint64_t start = recorder->write_seek_point({}, history_.seek_point());
  recorder_ = std::move(recorder);
  try {
    history_.read_back_from(Tape(file), start);
  } catch (const std::invalid_argument&) {
    // A pipe cannot be read back, so its history stays in memory.
  }
}

// A match is worth more than a recording that nobody asked for.
void SessionRecord::open_in_data_folder() {
  try {
    plan_.file = new_recording_file();
    open(plan_.file, plan_.flush_interval);
  } catch (const std::exception& error) {
    std::error_code not_made;
    fs::remove(std::exchange(plan_.file, {}), not_made);
    problem_ = fmt::format(
        "this match is not recorded, and cannot be resumed: {}; use --record FILE", error.what());
  }
}

void SessionRecord::open_temporary() {
  std::error_code ignored;
  std::string file = fs::temp_directory_path(ignored) / "rallytwin-XXXXXX";
  if (ignored || !Descriptor(::mkostemp(file.data(), O_CLOEXEC)).is_open()) {
    return;
  }
  try {
    open(file, BoardTime::max());
  } catch (const std::exception&) {
    // The history stays in memory.
  }
  fs::remove(file, ignored);
}

void SessionRecord::write(const std::function<void(Recorder&)>& what) {
  if (!recorder_) {
    return;
  }
  try {
    what(*recorder_);
  } catch (const std::runtime_error& error) {
    recorder_.reset();
    if (!plan_.file.empty()) {
      failed_ = true;
      problem_ = fmt::format("recording has stopped at {}: {}", clock_text(now_), error.what());
      tell_(problem_);
    }
  }
}

void SessionRecord::note(const Keyframe& keyframe) {
  if (std::error_code ignored;
      keyframe.settings.has_secrets() && fs::is_regular_file(plan_.file, ignored)) {
    fs::permissions(plan_.file, fs::perms::group_all | fs::perms::others_all,
                    fs::perm_options::remove, ignored);
  }
  write([&](Recorder& recorder) { recorder.note(now_, keyframe); });
  if (plan_.by_default && !plan_.file.empty() && !std::exchange(has_led_, true)) {
    flush();
    if (recorder_) {
      tell_("if this PC stops, play --resume goes on from its recording");
    }
  }
}

void SessionRecord::note(const DealtHand& hand) {
  write([&](Recorder& recorder) { recorder.note(now_, hand); });
}

void SessionRecord::note(const Decision& decision) {
  write([&](Recorder& recorder) { recorder.note(now_, decision); });
  if (!decision.reasoning || !active()) {
    return;
  }
  Stretch::Reasoned reasoned{
      now_, note_json(SeatReasoning{decision.round, decision.seat, *decision.reasoning})};
  write([&](Recorder& recorder) { recorder.note(reasoned); });
  if (plan_.keeps_history) {
    history_.add(std::move(reasoned));
  }
}

void SessionRecord::to_board(ByteView bytes) {
  if (plan_.keeps_history && !bytes.empty()) {
    history_.append_sent(now_, bytes);
  }
  write([&](Recorder& recorder) {
    if (!bytes.empty()) {
      recorder.to_board(now_, bytes);
    }
    recorder.flush_notes();
  });
}

void SessionRecord::tell_of_default_file() {
  if (plan_.by_default && !failed_) {
    tell_(plan_.file.empty() ? problem_ : "recording to " + plan_.file);
  }
}

void SessionRecord::from_board(BoardTime time, ByteView bytes) {
  now_ = std::max(now_, time);
  if (bytes.empty()) {
    return;
  }
  if (!std::exchange(has_heard_board_, true)) {
    tell_of_default_file();
  }
  if (!active()) {
    return;
  }
  write([&](Recorder& recorder) { recorder.from_board(now_, bytes); });
  history_.append(now_, bytes, [this](const Packet& packet) {
    write([&](Recorder& recorder) {
      recorder.open_channels().measurements().notice(packet, history_.latest(), now_);
    });
  });
  if (history_.seek_point_due()) {
    std::optional<std::uint64_t> start;
    write([&](Recorder& recorder) {
      start = recorder.write_seek_point(now_, history_.seek_point());
    });
    history_.begin_stretch(start);
  }
}

void SessionRecord::add_true_pose(const PoseSample& sample) {
  if (plan_.keeps_history) {
    history_.add(sample);
  }
  write([&](Recorder& recorder) { recorder.open_channels().add_true_pose(sample); });
}

void SessionRecord::tick(const BoardState& state) {
  write([&](Recorder& recorder) { recorder.tick(now_, state); });
}

void SessionRecord::flush() {
  write([&](Recorder& recorder) { recorder.flush(now_); });
}

std::string SessionRecord::closed_copy(std::optional<TwinFaults> faults) {
  if (!recorder_) {
    throw std::runtime_error(problem_.empty() ? "there is no room for a recording in the folder "
                                                "for temporary files; use --record FILE"
                                              : problem_);
  }
  return recorder_->closed_copy(now_, history_, faults);
}

void SessionRecord::close(std::optional<TwinFaults> faults) {
  write([&](Recorder& recorder) { recorder.close(now_, history_, faults); });
  recorder_.reset();
  if (plan_.by_default && !has_heard_board_) {
    std::error_code not_made;
    fs::remove(std::exchange(plan_.file, {}), not_made);
  }
  if (std::exchange(failed_, false)) {
    throw std::runtime_error(problem_);
  }
}

}  // namespace rally
