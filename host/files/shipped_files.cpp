#include "host/files/shipped_files.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "host/files/data_folder.hpp"
#include "host/files/input.hpp"

namespace rally {
namespace {

namespace fs = std::filesystem;

fs::path folder_of(const std::string& kind) {
  return data_folder() / "assets" / (kind + "s");
}

}  // namespace

std::vector<std::string> ShippedFiles::names() const {
  std::vector<std::string> found;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder_of(kind))) {
    if (entry.path().extension() == extension) {
      found.push_back(entry.path().stem());
    }
  }
  std::sort(found.begin(), found.end());
  return found;
}

fs::path ShippedFiles::locate(const std::string& file_or_name,
                              const std::vector<std::string>& offered) const {
  std::error_code ignored;
  const fs::file_type type = fs::status(file_or_name, ignored).type();
  if (type != fs::file_type::not_found && type != fs::file_type::directory) {
    return file_or_name;
  }
  const std::vector<std::string> shipped = names();
  const std::string name = plain_word(file_or_name);
  if (std::find(shipped.begin(), shipped.end(), name) == shipped.end()) {
    refuse("{0}; give a {1} file or one of the shipped {1}s: {2}",
           type == fs::file_type::directory ? "this is a folder" : "no such file", kind,
           fmt::join(offered, ", "));
  }
  return folder_of(kind) / (name + extension);
}

}  // namespace rally
