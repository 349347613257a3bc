// A file's kind by its name, in whatever letter case that was typed.
#pragma once

#include <filesystem>
#include <string>

#include "host/files/input.hpp"

namespace rally {

// In lower case, with its dot.
inline std::string extension_of(const std::filesystem::path& file) {
  return plain_word(file.extension().string());
}

}  // namespace rally
