#include "host/board/data_folder.hpp"

#include <stdexcept>

namespace rally {

std::filesystem::path data_folder() {
  const auto program_folder = std::filesystem::read_symlink("/proc/self/exe").parent_path();
  for (const auto& prefix : {program_folder, program_folder.parent_path()}) {
    auto folder = prefix / "share" / "rallytwin";
    if (std::filesystem::is_directory(folder / "assets")) {
      return folder;
    }
  }
  throw std::runtime_error("the folder share/rallytwin is missing beside " +
                           program_folder.string() + "; build or install rallytwin again");
}

}  // namespace rally
