// A tournament's plan, matches and standings as JSON, each on one line. docs/tournaments.md
// describes them. The readers throw std::invalid_argument.
#pragma once

#include "twin/lab/tournament/standings.hpp"

namespace rally {

std::string plan_json(const TournamentPlan& plan);

// It has been checked, and has no commands: what a file says is never started.
TournamentPlan parse_plan(std::string_view json);

std::string match_line(const TournamentPlan& plan, const MatchResult& match);
MatchResult parse_match_line(const TournamentPlan& plan, std::string_view line);

std::string standings_json(const TournamentPlan& plan, const Standings& standings);

}  // namespace rally
