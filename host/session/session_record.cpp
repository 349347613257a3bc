#include "host/session/session_record.hpp"

#include <fcntl.h>
#include <fmt/chrono.h>

#include <cerrno>
#include <cstdlib>
#include <filesystem>
#include <system_error>

#include "host/recording/recorder.hpp"

namespace rally {
namespace {

namespace fs = std::filesystem;

// As the XDG base directory specification has it, a relative path does not count.
fs::path users_data_folder() {
  for (const auto& [variable, below] : {std::pair("XDG_DATA_HOME", ""), {"HOME", ".local/share"}}) {
    if (const char* value = std::getenv(variable); value != nullptr && *value == '/') {
      return fs::path(value) / below;
    }
  }
  throw std::runtime_error("neither XDG_DATA_HOME nor HOME is set");
}

// Empty, and for the user alone, since it is to hold every hand.
std::string new_recording_file() {
  const fs::path folder = users_data_folder() / "rallytwin" / "recordings";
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
    plan_.if_master = false;
    recorder_ = std::make_unique<Recorder>(plan_.file, plan_.facts, plan_.flush_interval);
  }
}

SessionRecord::~SessionRecord() = default;

// A match is worth more than a recording that nobody asked for.
void SessionRecord::open_in_data_folder() {
  try {
    plan_.file = new_recording_file();
    recorder_ = std::make_unique<Recorder>(plan_.file, plan_.facts, plan_.flush_interval);
    for (const Piece& piece : held_) {
      write(piece.from_board, piece.time, piece.bytes);
    }
  } catch (const std::exception& error) {
    recorder_.reset();
    tell_(fmt::format("this match is not recorded, and cannot be resumed: {}; use --record FILE",
                      error.what()));
    will_not_lead();
  }
}

void SessionRecord::will_not_lead() {
  plan_.if_master = false;
  held_ = {};
}

void SessionRecord::note(const Keyframe& keyframe) {
  if (plan_.if_master && !recorder_) {
    open_in_data_folder();
  }
  if (recorder_) {
    recorder_->note(now_, keyframe);
  }
}

void SessionRecord::note(const DealtHand& hand) {
  if (recorder_) {
    recorder_->note(now_, hand);
  }
}

void SessionRecord::note(const Decision& decision) {
  if (recorder_) {
    recorder_->note(now_, decision);
  }
}

void SessionRecord::write(bool from_board, BoardTime time, ByteView bytes) {
  if (bytes.empty()) {
    return;
  }
  if (recorder_ && from_board) {
    recorder_->from_board(time, bytes);
  } else if (recorder_) {
    recorder_->to_board(time, bytes);
  } else if (plan_.if_master) {
    held_.push_back({time, Bytes(bytes.begin(), bytes.end()), from_board});
  }
}

void SessionRecord::to_board(ByteView bytes) {
  write(false, now_, bytes);
  if (recorder_) {
    recorder_->flush_notes();
  }
  // Only now could a new file be resumed from.
  if (recorder_ && plan_.if_master) {
    plan_.if_master = false;
    held_ = {};
    tell_("recording to " + plan_.file + "; if this PC stops, play --resume goes on from it");
  }
}

void SessionRecord::from_board(BoardTime time, ByteView bytes) {
  now_ = time;
  write(true, time, bytes);
}

void SessionRecord::tick(const BoardState& state) {
  if (recorder_) {
    recorder_->tick(now_, state);
  }
}

void SessionRecord::close(std::optional<TwinFaults> faults) {
  will_not_lead();
  if (const auto recorder = std::move(recorder_)) {
    recorder->close(faults);
  }
}

}  // namespace rally
