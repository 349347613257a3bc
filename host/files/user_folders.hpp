// Where the user's own files go, by the XDG base directory specification. Each is empty if the
// environment does not tell.
#pragma once

#include <filesystem>

namespace rally {

std::filesystem::path home_folder();
std::filesystem::path default_recordings_folder();
std::filesystem::path models_folder();
std::filesystem::path settings_folder();

}  // namespace rally
