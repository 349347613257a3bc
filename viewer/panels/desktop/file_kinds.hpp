// The kinds of file that the window opens, and the recent ones.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "viewer/panels/desktop/file_choice.hpp"

namespace rally {

enum class FileKind { recording, board, tuning, results };

FileFilter filter_for(FileKind kind);

// All kinds together, and then each.
std::vector<FileFilter> filters_for_any();

std::optional<FileKind> kind_by_name(const std::string& file);

// Recordings and results are known by their first bytes too. Throws std::invalid_argument if the
// file is missing, or is none of the kinds.
FileKind kind_of_file(const std::string& file);

// Those of `used` that are still there, and after them the latest in the folder of default
// recordings.
std::vector<std::string> recent_files(const std::vector<std::string>& used, std::size_t most);

}  // namespace rally
