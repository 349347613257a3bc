#include "host/board/data_folder.hpp"

#include <optional>
#include <stdexcept>

namespace rally {
namespace {

std::filesystem::path program_folder() {
  return std::filesystem::read_symlink("/proc/self/exe").parent_path();
}

// Beside this program, or one folder up.
std::optional<std::filesystem::path> folder_with(const char* folder, const char* content) {
  for (const auto& prefix : {program_folder(), program_folder().parent_path()}) {
    if (exists(prefix / folder / content)) {
      return prefix / folder;
    }
  }
  return std::nullopt;
}

std::optional<std::filesystem::path> find_firmware() {
  return folder_with("firmware", "tile.bin");
}

}  // namespace

std::filesystem::path data_folder() {
  if (const auto folder = folder_with("share/rallytwin", "assets")) {
    return *folder;
  }
  throw std::runtime_error("the folder share/rallytwin is missing beside " +
                           program_folder().string() + "; build or install rallytwin again");
}

bool has_firmware() {
  return find_firmware().has_value();
}

std::filesystem::path firmware_folder() {
  if (const auto folder = find_firmware()) {
    return *folder;
  }
  throw std::runtime_error("the firmware images have not been built; './run build' makes them");
}

}  // namespace rally
