// The page of a tournament's results.
#pragma once

#include "viewer/panels/layout.hpp"
#include "viewer/panels/pane.hpp"
#include "viewer/panels/tournament/tournament_desk.hpp"

namespace rally {

void tournament_header(Pane& pane, Rect rest, const TournamentDesk& desk);

// All below the header. Returns the match that is to be replayed, or null.
const MatchResult* tournament_page(const Theme& theme, const Layout& layout, TournamentDesk& desk);

// Its parts. The leaderboard and the grid beside it return the room that they leave of `place`.
Rect leaderboard_panel(const Theme& theme, Rect place, TournamentDesk& desk);
const MatchResult* matches_panel(const Theme& theme, Rect place, TournamentDesk& desk);

// Of its bar and its curve. Only a few entrants can be told apart by colour.
Rgb entrant_color(const TournamentDesk& desk, int entrant);

}  // namespace rally
