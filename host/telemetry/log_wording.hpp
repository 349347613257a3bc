// The event log in plain words.
#pragma once

#include <string>

#include "host/telemetry/event_log.hpp"

namespace rally {

// "Red takes 2 damage: double laser at 4,7". `line` is one of `log`.
std::string line_text(const EventLog& log, const LogLine& line);

// "Round 3, register 2".
std::string part_text(RoundPart when);

// The lines told from `from` until before `to`, each with its time, under their headings.
std::string log_text(const EventLog& log, BoardTime from = {}, BoardTime to = BoardTime::max());

}  // namespace rally
