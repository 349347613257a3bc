// A recording, read back.
#pragma once

#include <optional>
#include <string>

#include "host/recording/history.hpp"
#include "host/recording/recording_format.hpp"
#include "host/telemetry/probe.hpp"

namespace rally {

inline constexpr const char* damage_notice =
    "The recording is damaged; this is all that is intact.";

struct Recording {
  SessionFacts facts;
  History history;
  std::optional<TwinFaults> faults;  // of the whole session, if it ran on the twin
  std::string damage;                // in words; empty if the file is whole
};

// Holds the whole file against its checksum, and never changes it. Throws std::invalid_argument if
// it is no recording of ours, or of another version.
Recording load_recording(const std::string& file);

// The same, but of a file that has its index it reads only that. The log follows from a thread,
// and so does word of any damage, in `History::damaged`.
Recording open_recording(const std::string& file);

}  // namespace rally
