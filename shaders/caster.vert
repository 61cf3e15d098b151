#version 330 core

layout(location = 0) in vec3 position;
layout(location = 1) in vec4 normal;
layout(location = 3) in vec4 traits;
layout(location = 4) in mat3x4 placement;

uniform mat4 viewProjection;
uniform vec3 origin;
uniform vec3 toSun;
uniform float thinnest;  // Metres. A tube of less radius would cast a broken line.

void main() {
  vec3 swell = sign(traits.w) * max(0.005 * abs(traits.w), thinnest) *
               normalize(cross(normal.xyz, toSun) + 1e-5);
  gl_Position = viewProjection * vec4(vec4(position, 1.0) * placement + origin + swell, 1.0);
}
