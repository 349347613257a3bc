// Pictures of a snapshot, made without a display.
#pragma once

#include <filesystem>

#include "host/session/snapshot.hpp"
#include "viewer/scene/orbit_camera.hpp"

namespace rally {

// Throws std::runtime_error if there is no OpenGL or the file cannot be written.
void save_picture(const Snapshot& snapshot, const OrbitCamera& camera, int width, int height,
                  const std::filesystem::path& png_file);

}  // namespace rally
