#version 330 core
// What the things round a point do to it, from the picture's depths and at a part of its size. Corners
// are darkened, and water, ice and wet paving mirror. Alpha is the share of the picture that is kept.
in vec2 place;
out vec4 colour;

uniform sampler2D picture;
uniform sampler2D depths;
uniform vec2 lens;  // Half the view's width and height, a metre ahead.
uniform vec3 up;    // The world's, as the camera sees it.
uniform float overWater;  // The eye's height.
uniform float clock;
uniform float wet;   // How well level ground mirrors, from 0 to 1,
uniform float iced;  // and an ice cave's floor.
uniform vec3 shade;  // The colour of a corner.

vec2 size;

// Metres ahead. See Frustum.
float depthAt(vec2 at) {
  return 0.25 / (1.0000758 - texture(depths, at).r);
}

vec3 pointAt(vec2 at) { return vec3((2.0 * at - 1.0) * lens, 1.0) * depthAt(at); }

// Along the surface, on whichever side it goes on.
vec3 stepAlong(vec3 point, vec2 at, vec2 by) {
  vec3 on = pointAt(at + by) - point;
  vec3 back = point - pointAt(at - by);
  return abs(on.z) < abs(back.z) ? on : back;
}

vec3 normalAt(vec3 point, vec2 at) {
  return normalize(cross(stepAlong(point, at, vec2(0.0, 2.0 / size.y)), stepAlong(point, at, vec2(2.0 / size.x, 0.0))));
}

float closenessAt(vec3 point, vec3 normal, vec2 at, int turn) {
  const int taps = 6;
  float reach = min(1.6 + 0.03 * point.z, 0.13 * point.z);
  vec2 way = vec2(turn == 0 || turn == 3 ? 1.0 : 0.0, turn == 1 || turn == 2 ? 1.0 : 0.0) * (turn > 1 ? -1.0 : 1.0);
  float closeness = 0.0;
  for (int i = 0; i < taps; ++i) {
    float outwards = (float(i) + 0.4 + 0.25 * float(turn)) / float(taps);
    vec3 to = pointAt(at + way * (0.5 * outwards * reach / point.z) / lens) - point;
    float square = dot(to, to) + 1e-4;
    closeness += max(0.0, dot(to, normal) * inversesqrt(square) - 0.12) * max(0.0, 1.0 - square / (4.0 * reach * reach));
    way = mat2(-0.7374, 0.6755, -0.6755, -0.7374) * way;
  }
  return min(0.72, 2.3 * closeness / float(taps)) * (1.0 - smoothstep(120.0, 330.0, point.z));
}

// Follows the mirrored ray across the picture, to the first thing that it passes behind.
vec4 mirroredAt(vec3 point, vec3 normal, vec2 at, float polish, float rippled, int turn) {
  const int steps = 14;
  vec3 way = reflect(normalize(point), normal);
  vec3 far = point + way * (way.z < 0.0 ? 0.8 * point.z : 900.0);
  vec2 end = 0.5 + 0.5 * far.xy / (far.z * lens);
  vec2 hit = end;
  bool found = false;
  float before = point.z;
  for (int i = 0; i < steps && polish > 0.0 && !found; ++i) {
    float share = (float(i) + 0.25 + 0.25 * float(turn)) / float(steps);
    float ray = 1.0 / mix(1.0 / point.z, 1.0 / far.z, share);
    float there = depthAt(mix(at, end, share));
    found = there < ray && there > 0.72 * before;
    if (found) hit = mix(at, end, share);
    before = ray;
  }
  float ripple = 60.0 * overWater / point.z + 14.0 * log(point.z);
  hit += up.yx * vec2(1.0, -1.0) * (0.03 * rippled * distance(hit, at) * sin(2.0 * ripple + 2.0 * clock + sin(40.0 * at.x)));
  float grazing = 1.0 - dot(way, normal);
  vec2 margin = min(hit, 1.0 - hit);
  float shown = smoothstep(-0.03, 0.0, margin.x) * smoothstep(0.0, 0.12, margin.y) * float(found || depthAt(hit) > 300.0);
  return vec4(texelFetch(picture, ivec2(clamp(hit, 0.0, 0.9999) * size), 0).rgb * mix(vec3(1.0), vec3(0.86, 0.94, 1.0), max(rippled, iced)),
              shown * min(0.8, polish * (0.12 + 0.68 * grazing * grazing * grazing)) * (1.0 - smoothstep(170.0, 300.0, length(point))));
}

void main() {
  size = vec2(textureSize(depths, 0));
  ivec2 texel = ivec2(gl_FragCoord.xy);
  vec2 at = (floor(place * size + 0.25) + 0.5) / size;
  // Four neighbours each take their own taps, and are then blended.
  int turn = (texel.x & 1) + 2 * (texel.y & 1);
  vec3 point = pointAt(at);
  // With several samples, the depth is that of a spot up to half a pixel away.
  bool water = abs(dot(point, up) + overWater) < 0.02 + point.z * lens.y / size.y;
  vec3 normal = normalAt(point, at);
  float glazed = 1.5 * iced * smoothstep(0.6, 0.75, dot(normal, up)) * (1.0 - smoothstep(22.0, 34.0, point.z));
  vec3 own = texelFetch(picture, ivec2(at * size), 0).rgb;
  float paved = smoothstep(0.8, 1.2, own.r / (own.g + 1e-3));  // A fair's lawns are blue, and its paving is not.
  float polish = water ? 1.0 : max(glazed, wet * paved * smoothstep(0.96, 0.99, dot(normal, up)));
  vec4 mirrored = mirroredAt(point, water || glazed == 0.0 ? up : normal, at, polish, float(water), turn);
  mirrored.a *= 1.0 - float(water) * smoothstep(0.62, 0.9, own.r);  // The sun's path outshines it.
  // A corner's own colour bounces round in it, so it deepens and does not turn grey.
  vec4 corner = vec4(0.6 * shade + own * own * own * vec3(0.5, 0.52, 0.68), 1.0) * (water ? 0.0 : closenessAt(point, normal, at, turn));
  colour = vec4(mix(corner.rgb, mirrored.rgb, mirrored.a), (1.0 - corner.a) * (1.0 - mirrored.a));
}
