// Finds the files that ship with the program, wherever it was started from.
#pragma once

#include <filesystem>

namespace rally {

// The folder that holds `assets/` and `shaders/`.
std::filesystem::path data_folder();

// Whether the firmware images have been built, and the emulator with them.
bool has_firmware();

// Throws if they have not.
std::filesystem::path firmware_folder();

std::filesystem::path emulator_program();

}  // namespace rally
