// The referee's rulings as lines of the event log, and their words.
#pragma once

#include <functional>
#include <string>

#include "firmware/protocol/ruling_messages.hpp"
#include "host/telemetry/event_log.hpp"

namespace rally {

// Fills in a line from `add` for each thing that the ruling changes.
void describe_ruling(const Ruling& ruling, const std::function<LogLine&(LogLine::Kind)>& add);

// What follows "The referee", as "moves Red from 3,7 to 4,7".
std::string ruling_text(const LogLine& line, const Lineup& lineup);

}  // namespace rally
