#version 330 core
// How much light is kept from each point near a film's camera by what stands just over it: a chin
// over a collar, or a car over its rails. It is found from the picture's depths.
in vec2 place;
out vec4 colour;

uniform sampler2D depths;
uniform vec2 lens;     // Half the view's width and height, a metre ahead.
const vec3 toLight = vec3(0.0, 0.78, -0.62);  // As the camera sees it.

vec2 size;

vec3 pointAt(vec2 at) {
  at = (floor(clamp(at, 0.0, 0.9999) * size) + 0.5) / size;
  return vec3((2.0 * at - 1.0) * lens, 1.0) * 0.25 / (1.0000758 - texture(depths, at).r);
}

void main() {
  size = vec2(textureSize(depths, 0));
  vec3 point = pointAt(place);
  colour = vec4(0.0);
  if (point.z > 40.0) return;
  float reach = 0.16 + 0.035 * point.z;
  float jitter = fract(dot(floor(gl_FragCoord.xy), vec2(0.5, 0.25)) + 0.125);
  vec2 way = vec2(cos(2.4 * jitter), sin(2.4 * jitter));
  float hollow = 0.0;
  float shadow = 0.0;
  for (int i = 0; i < TAPS; ++i) {
    float outwards = (float(i) + jitter) / float(TAPS);
    // Taps in pairs cancel the surface's own slope.
    vec2 by = way * (0.5 * (0.06 + 0.6 * outwards) * reach / point.z) / lens;
    vec3 on = pointAt(place + by) - point;
    vec3 back = pointAt(place - by) - point;
    float bowl = -(on.z / (length(on) + 1e-4) + back.z / (length(back) + 1e-4));
    hollow += clamp(bowl - 0.2, 0.0, 1.0) * (1.0 - smoothstep(reach, 2.5 * reach, -min(on.z, back.z)));
    vec3 ray = point * 0.996 + toLight * (1.3 * reach * (0.1 + outwards)) + vec3(0.2 * reach * outwards * way, 0.0);
    float behind = ray.z - pointAt(0.5 + 0.5 * ray.xy / (ray.z * lens)).z;
    shadow += smoothstep(0.0, 0.15 * reach, behind) * (1.0 - smoothstep(reach, 2.0 * reach, behind));
    way = mat2(-0.7374, 0.6755, -0.6755, -0.7374) * way;
  }
  colour = vec4((1.0 - exp2(-(3.2 * hollow + 2.6 * shadow) / float(TAPS))) * (1.0 - smoothstep(28.0, 40.0, point.z)));
}
