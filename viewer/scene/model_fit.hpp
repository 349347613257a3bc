// Makes a user's model, of any unit, origin and axes, fit to stand in for one of ours.
#pragma once

#include <string_view>

#include "viewer/scene/mesh.hpp"

namespace rally {

// In `up_axes`. glTF lays down y. Other models stand on a coordinate plane or on their flattest
// side, or else follow the habit of their format.
int guess_up_axis(const Mesh& mesh, std::string_view extension);

// With that axis up and its front to the east. The front is +z of a model with y up, as in glTF,
// and -y of one with z up, as in Blender and most CAD.
Mesh stood_up(const Mesh& mesh, int up_axis, int turn_deg);

// These throw std::invalid_argument if it has no size. The first keeps its proportions, and puts it
// on the bottom of the widest upright cylinder in `room`. The second fills `room`.
Mesh scaled_into(Mesh mesh, const Extent& room);
Mesh stretched_into(Mesh mesh, const Extent& room);

// Merges the vertices in each cell of a grid, which grows until few enough triangles are left.
Mesh simplified(const Mesh& mesh, std::size_t most_triangles);

}  // namespace rally
