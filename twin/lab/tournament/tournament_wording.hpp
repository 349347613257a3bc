// What the terminal and the window both say of a tournament.
#pragma once

#include "twin/lab/tournament/standings.hpp"

namespace rally {

// No more than so many bytes of it, in whole letters. The middle is what goes, for the names of a
// roster often differ only at their end.
std::string shortened_name(std::string_view name, std::size_t most_bytes);

// As in "1000 matches on 5 boards, with 4 seats, by the rules alone".
std::string tournament_scope(const TournamentPlan& plan, const Standings& standings);

// Sentences on what a reader of the figures should know; often none.
std::vector<std::string> tournament_remarks(const TournamentPlan& plan, const Standings& standings);

}  // namespace rally
