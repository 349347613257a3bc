#include "host/files/data_folder.hpp"

#include <stdexcept>

namespace rally {
namespace {

// The program's own folder in a build, and the one above it once it is installed.
std::filesystem::path prefix() {
  const auto folder = std::filesystem::read_symlink("/proc/self/exe").parent_path();
  for (const auto& place : {folder, folder.parent_path()}) {
    if (exists(place / "share/rallytwin/assets")) {
      return place;
    }
  }
  throw std::runtime_error("the folder share/rallytwin is missing beside " + folder.string() +
                           "; build or install rallytwin again");
}

}  // namespace

std::filesystem::path data_folder() {
  return prefix() / "share/rallytwin";
}

bool has_firmware() {
  return exists(data_folder() / "firmware/tile.bin");
}

std::filesystem::path firmware_folder() {
  if (!has_firmware()) {
    throw std::runtime_error("the firmware images have not been built; './run build' makes them");
  }
  return data_folder() / "firmware";
}

std::filesystem::path emulator_program() {
  return prefix() / "libexec/rallytwin/rallytwin_chips";
}

}  // namespace rally
