// Opens the recording that a command names, at the time that it names.
#pragma once

#include <fmt/core.h>

#include <optional>

#include "cli/commands.hpp"
#include "host/recording/recording.hpp"

namespace rally {

struct RecordingFile {
  explicit RecordingFile(const RecordingOptions& options,
                         Recording (*read)(const std::string&) = load_recording)
      : recording(read(options.file)) {
    if (!recording.damage.empty()) {
      fmt::print(stderr, "{}: {}\n", options.file, recording.damage);
    }
    if (!options.at.empty()) {
      at = parse_time(options.at, *recording.history.marks(), recording.history.end());
    }
  }

  Recording recording;
  std::optional<BoardTime> at;
};

}  // namespace rally
