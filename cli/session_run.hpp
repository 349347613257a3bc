// Runs a session to its end, with or without a window, and prints the result.
#pragma once

#include <optional>

#include "cli/commands.hpp"
#include "cli/display.hpp"
#include "twin/lab/session_runner.hpp"
#include "twin/lab/tuning_start.hpp"

namespace rally {

// `speed`, but real time while the match waits for a remote seat or an agent.
std::optional<double> pace_of(const Session& session, std::optional<double> speed);

void tell_on_terminal(const std::string& sentence);

// Null without `--listen`.
std::shared_ptr<Relay> chosen_relay(const RunOptions& options);

// Prints its address, if there is one.
void announce(const std::shared_ptr<Relay>& relay);

bool time_is_up(BoardTime now, std::optional<double> seconds);

// Closes the recording and prints the summary, with the differences from `shadow` if there is one.
int conclude(Session& session, bool json, Yardstick* shadow = nullptr);

void print_summary(const Summary& summary, bool json);

// For `play` and `watch`, from opening it to its summary.
int run_session(SessionSpec spec, const RunOptions& options);

// A window for a replay, tuning or the editor. It prints a summary only if a match was started from
// it.
int run_without_match(SessionRunner& runner, const ShowOptions& options);

}  // namespace rally
