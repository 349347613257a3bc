// Reads a 3D model in any format that Assimp knows, in millimetres with z up and its front to the
// east. The material named "seat" takes an instance's tint, and emissive ones glow.
#pragma once

#include <string>

#include "viewer/scene/mesh.hpp"

namespace rally {

// Throws std::runtime_error if the file is missing or broken.
Mesh load_model(const std::string& file);

}  // namespace rally
