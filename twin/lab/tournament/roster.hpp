// A tournament's entrants as a TOML file. docs/tournaments.md describes it.
#pragma once

#include "twin/lab/tournament/tournament_plan.hpp"

namespace rally {

// Throws std::invalid_argument with the file, the line and the cause.
std::vector<Entrant> load_roster(const std::string& file);

}  // namespace rally
