// Turns the words of the command line into settings. Bad ones throw std::invalid_argument.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <utility>

#include "cli/commands.hpp"
#include "host/match/match_start.hpp"
#include "twin/lab/open_session.hpp"

namespace rally {

// Real robots take two seconds a field, which is slow to watch where there is a choice.
inline constexpr double viewing_speed = 4;

Board chosen_board(const BoardChoice& choice);
PortSpec chosen_port(const PortOptions& options);
WorldSettings chosen_world(const TwinOptions& options);
MatchSettings chosen_match(const MatchOptions& options, const TwinOptions& twin);

// None without a file.
std::optional<Parameters> chosen_parameters(const std::string& file);
Parameters chosen_parameters(const LabOptions& options);

// That of the one robot which the standard drive is to model.
Condition chosen_condition(const LabOptions& options);

// Refuses to replace a file that `load` cannot read, as it is then of another kind.
void protect_other_files(std::string_view option, const std::string& out, std::string_view kind,
                         const std::function<void(const std::string&)>& load);

// Refuses an `option` whose file `out` is `input`, which the message calls `what`.
void protect_input(const std::string& input, std::string_view what, std::string_view option,
                   const std::string& out);

// None for as fast as it can.
std::optional<double> chosen_speed(const std::string& text, std::optional<double> fallback);

}  // namespace rally
