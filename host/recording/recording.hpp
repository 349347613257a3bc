// A recording, read back.
#pragma once

#include <optional>
#include <string>

#include "host/recording/history.hpp"
#include "host/recording/recording_format.hpp"
#include "host/telemetry/probe.hpp"

namespace rally {

struct Recording {
  SessionFacts facts;
  History history;
  std::optional<TwinFaults> faults;  // of the whole session, if it ran on the twin
  std::string damage;                // in words; empty if the file is whole
};

// Never changes the file. Throws std::invalid_argument if it is no recording of ours, or of a
// later version.
Recording load_recording(const std::string& file);

}  // namespace rally
