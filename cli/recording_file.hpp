// Opens the recording that a command names, at the time that it names.
#pragma once

#include <fmt/core.h>

#include <optional>
#include <stdexcept>

#include "cli/commands.hpp"
#include "host/measure/period.hpp"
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

  // Between two times as the command line gives them. Either may be empty.
  [[nodiscard]] Period period(const std::string& from, const std::string& to) const {
    const History& history = recording.history;
    Period period;
    period.from = from.empty() ? period.from : parse_time(from, *history.marks(), history.end());
    period.to = to.empty() ? period.to : parse_time(to, *history.marks(), history.end());
    if (period.to <= period.from) {
      throw std::invalid_argument("--to must be later than --from; the export ends just before it");
    }
    return period;
  }

  Recording recording;
  std::optional<BoardTime> at;
};

}  // namespace rally
