#version 330 core
in vec3 color;
noperspective in vec2 middle_px;
flat in vec2 fade;
out vec4 pixel;

void main() {
  pixel = vec4(color, clamp(0.55 - dot(gl_FragCoord.xy - middle_px, fade), 0.0, 1.0));
}
