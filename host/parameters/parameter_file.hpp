// A set of the robot's parameters as a TOML file.
#pragma once

#include <string>

#include "firmware/protocol/parameters.hpp"

namespace rally {

// Parameters that the file does not name keep their defaults. Throws std::invalid_argument with the
// file, the line and the name.
Parameters load_parameters(const std::string& file);

// Every parameter, with its help, range and unit as comments.
std::string parameters_as_toml(const Parameters& parameters);

// The file is replaced whole or not at all.
void save_parameters(const Parameters& parameters, const std::string& file);

}  // namespace rally
