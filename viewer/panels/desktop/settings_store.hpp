// The TOML file in which the settings are remembered. Several windows may share it: each writes
// only what it has changed itself.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "viewer/panels/desktop/settings.hpp"

namespace rally {

class SettingsStore {
 public:
  // Never throws. A damaged file is set aside, and one of a newer version is left alone. With an
  // empty path nothing is remembered.
  explicit SettingsStore(std::filesystem::path file);

  // As the file had them, with defaults for the rest.
  [[nodiscard]] const Settings& settings() const { return known_; }

  // In words, what was wrong with the file; empty if nothing.
  [[nodiscard]] const std::string& complaint() const { return complaint_; }

  // Writes only if something has changed. Throws if that fails, and then tries no more.
  void save(const Settings& settings);

 private:
  void load();
  void set_aside(const std::string& cause);

  std::filesystem::path file_;
  Settings known_;  // as this window last read or wrote them
  std::string complaint_;
};

// In the user's folder for settings.
std::filesystem::path usual_settings_file();

}  // namespace rally
