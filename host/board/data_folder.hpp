// Finds the files that ship with the program, wherever it was started from.
#pragma once

#include <filesystem>

namespace rally {

// The folder that holds `assets/` and `shaders/`.
std::filesystem::path data_folder();

// Whether the firmware images have been built, and the emulator with them.
bool has_firmware();

// The folder of the firmware images. The emulator lies beside it.
std::filesystem::path firmware_folder();

}  // namespace rally
