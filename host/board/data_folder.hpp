// Finds the files that ship with the program, wherever it was started from.
#pragma once

#include <filesystem>

namespace rally {

// The folder that holds `assets/` and `shaders/`.
std::filesystem::path data_folder();

}  // namespace rally
