#version 330 core
// One square of the floor plan.
uniform mat4 table_to_clip;
uniform vec3 centre;
uniform float reach;

void main() {
  vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0 - 1.0;
  gl_Position = table_to_clip * vec4(centre + vec3(corner * reach, 0.0), 1.0);
}
