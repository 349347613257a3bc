// Reads a 3D model from a glTF, GLB, OBJ or STL file. The material named "seat" takes an instance's
// tint, emissive ones glow, and textures become the colours of vertices.
#pragma once

#include <array>
#include <filesystem>
#include <string_view>

#include "viewer/scene/mesh.hpp"

namespace rally {

inline constexpr std::array<std::string_view, 4> model_extensions{".glb", ".gltf", ".obj", ".stl"};
inline constexpr std::size_t max_model_bytes = 32 << 20;
inline constexpr std::size_t max_model_triangles = 300'000;

// In the file's own units and axes. It has triangles, and all its numbers are finite. Throws
// std::invalid_argument with the cause, but without the file's name.
Mesh load_model(const std::filesystem::path& file);

}  // namespace rally
