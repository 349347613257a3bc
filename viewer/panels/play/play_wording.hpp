// What the programming screen says.
#pragma once

#include <string>

#include "viewer/panels/play/play_desk.hpp"

namespace rally {

// What to do next, in one line.
std::string advice_for(const ProgramEditor& editor);

// What the ghost comes to; empty if nothing worth telling.
std::string outcome_text(const ProgramPreview& preview);

// "Waiting for Rusty and Blue", or empty if the match waits for nobody.
std::string waiting_text(const Lineup& lineup, const Robots& robots);

}  // namespace rally
