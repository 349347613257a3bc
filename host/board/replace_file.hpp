// Writes a whole file so that a crash or a full disk leaves the old content or the new, never a
// mix.
#pragma once

#include <filesystem>
#include <string_view>

namespace rally {

// Keeps the permissions of a file that is there, and writes through a symbolic link. Throws
// std::invalid_argument if `file` cannot be made, and std::runtime_error if writing it fails.
void replace_file(const std::filesystem::path& file, std::string_view content);

}  // namespace rally
