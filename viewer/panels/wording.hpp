// The state of a match in plain words.
#pragma once

#include <optional>
#include <string>

#include "host/session/snapshot.hpp"
#include "host/telemetry/names.hpp"

namespace rally {

struct Status {
  std::string headline;
  std::string detail;
};

// What is happening now, or who has won.
Status status_of(const BoardState& state);

// Why a finished match has ended.
std::string finish_text(const BoardState& state);

// The session's advice names commands and their options. This names the window's controls instead.
std::string for_the_window(std::string advice);

// "3.92 V", or a dash.
std::string volts_text(BatteryLevel battery);

// "Red takes checkpoint 2".
std::string mark_text(const Mark& mark, const Lineup& lineup);

}  // namespace rally
