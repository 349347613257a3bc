#include "host/files/user_folders.hpp"

#include <cstdlib>

namespace rally {
namespace {

namespace fs = std::filesystem;

// A relative path does not count.
fs::path folder_in(const char* variable) {
  const char* value = std::getenv(variable);
  return value != nullptr && *value == '/' ? value : "";
}

fs::path base_folder(const char* variable, const char* below_home, const char* own) {
  if (const fs::path base = folder_in(variable); !base.empty()) {
    return base / own;
  }
  return home_folder().empty() ? "" : home_folder() / below_home / own;
}

}  // namespace

fs::path home_folder() {
  return folder_in("HOME");
}

fs::path default_recordings_folder() {
  return base_folder("XDG_DATA_HOME", ".local/share", "rallytwin/recordings");
}

fs::path models_folder() {
  return base_folder("XDG_DATA_HOME", ".local/share", "rallytwin/models");
}

fs::path settings_folder() {
  return base_folder("XDG_CONFIG_HOME", ".config", "rallytwin");
}

}  // namespace rally
