#include "viewer/panels/desktop/file_wording.hpp"

#include <fmt/core.h>
#include <sys/stat.h>

#include <array>
#include <ctime>

namespace rally {
namespace {

std::string size_text(double bytes) {
  constexpr std::array units{"B", "kB", "MB", "GB"};
  std::size_t unit = 0;
  for (; bytes >= 999.5 && unit + 1 < units.size(); ++unit) {
    bytes /= 1000;
  }
  return fmt::format("{:.{}f} {}", bytes, unit > 0 && bytes < 9.95 ? 1 : 0, units[unit]);
}

std::string time_text(std::time_t time) {
  std::tm local{};
  std::array<char, 32> text{};
  if (::localtime_r(&time, &local) != nullptr) {
    std::strftime(text.data(), text.size(), "%Y-%m-%d %H:%M", &local);
  }
  return text.data();
}

}  // namespace

FileFacts facts_of(const std::filesystem::path& file) {
  struct stat status {};
  if (::stat(file.c_str(), &status) != 0) {
    return {};
  }
  return {S_ISREG(status.st_mode) ? size_text(static_cast<double>(status.st_size)) : "",
          time_text(status.st_mtime)};
}

}  // namespace rally
