// The command line's part in agent and remote seats: commands in, and tokens out.
#pragma once

#include "cli/commands.hpp"
#include "host/agents/agent_report.hpp"
#include "host/match/match_start.hpp"

namespace rally {

// For `--agent` without `--seats`: a seat for each, and bots up to four.
std::vector<std::string> seats_for_agents(const MatchOptions& options);

std::chrono::milliseconds chosen_answer_limit(const MatchOptions& options);

// Gives the agent seats of `match` their commands, which only ever come from the command line.
// Throws std::invalid_argument if the options do not fit its seats.
void seat_agents(MatchSettings& match, const MatchOptions& options, const RunOptions& run);

// Prints the tokens of the remote seats, or writes them to `file` if that is not empty.
void announce_tokens(const AgentPage& page, const std::string& file);

}  // namespace rally
