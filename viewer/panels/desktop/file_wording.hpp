// A file's size and age, in words for a list.
#pragma once

#include <filesystem>
#include <string>

namespace rally {

// Each is empty where it does not apply or cannot be told.
struct FileFacts {
  std::string size;
  std::string changed;
};

FileFacts facts_of(const std::filesystem::path& file);

}  // namespace rally
