// Conditions by name, and as TOML files.
#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "twin/world/condition.hpp"

namespace rally {

// Above this share hardly a frame and its acknowledgement both get through.
inline constexpr double max_frame_loss = 0.3;

// A fixed condition, else a file, else a shipped example. One from a file is named after it. Throws
// std::invalid_argument with the file, the line and the name.
Condition load_condition(const std::string& name_or_file);

// The file is replaced whole or not at all. `remarks` become comments at its top.
void save_condition(const Condition& condition, const std::string& file,
                    std::string_view remarks = {});

// All its numbers, by their names in a file.
std::map<std::string, double> numbers_of(const Condition& condition);

// The way back. Throws std::invalid_argument as a file's line would.
Condition condition_from(const std::string& name, const std::map<std::string, double>& numbers);

// The fixed conditions, then the shipped examples.
std::vector<std::string> condition_names();

}  // namespace rally
