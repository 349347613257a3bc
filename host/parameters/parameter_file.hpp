// A set of the robot's parameters as a TOML file.
#pragma once

#include <string>
#include <utility>
#include <vector>

#include "firmware/protocol/parameters.hpp"

namespace rally {

// Throws std::invalid_argument, with the name that was most likely meant.
Parameter parameter_called(std::string_view name);

// The names of a choice's values, from 0.
std::vector<std::string> choices_of(const ParameterInfo& parameter);

// Reads `name=value` as typed on a command line, and refuses it as a file's line would be.
std::pair<Parameter, int> parse_assignment(std::string_view text);

// One for each parameter, as `parse_assignment` reads them.
std::vector<std::string> assignments_of(const Parameters& parameters);

// As in "step_rate 800 to 1150, aim_span 160 to 120".
std::string describe_changes(const Parameters& from, const Parameters& to);

// Parameters that the file does not name keep their defaults. Throws std::invalid_argument with the
// file, the line and the name.
Parameters load_parameters(const std::string& file);

// Every parameter, with its help, range and unit as comments.
std::string parameters_as_toml(const Parameters& parameters);

// The file is replaced whole or not at all.
void save_parameters(const Parameters& parameters, const std::string& file);

}  // namespace rally
