#version 330 core
// A film's park, out of focus behind the rider. Alpha is how fast it flies past,
// and 0 where the cast hides it.
in vec2 place;
out vec4 colour;

uniform sampler2D source;
uniform sampler2D depths;
uniform vec2 focus;     // See Focus.
uniform float panning;  // 1 if the camera stands and turns, so that far and near smear alike.

void main() {
  vec2 size = vec2(textureSize(source, 0));
  ivec2 middle = ivec2(place * size);
  float ahead = 0.25 / (1.0000758 - texelFetch(depths, middle, 0).r);
  bool hidden = texelFetch(source, middle, 0).a > 0.7;
  float spread = hidden ? 1.5 : focus.y * size.y * smoothstep(1.6 * focus.x, 9.0 * focus.x, ahead);
  vec4 sum = vec4(0.0);
  vec2 way = vec2(spread, 0.0);
  int taps = spread < 0.3 ? 1 : (spread < 1.6 ? TAPS / 2 : TAPS);
  for (int i = 0; i < taps; ++i) {
    vec4 tap = textureLod(source, place + way * sqrt((float(i) + 0.5) / float(taps)) / size, 0.0);
    // As light and not as paint, so what is bright spreads over what is dark.
    sum += vec4(tap.rgb * tap.rgb, 1.0) * (1.002 - tap.a);
    way = mat2(-0.7374, 0.6755, -0.6755, -0.7374) * way;
  }
  colour = vec4(sqrt(sum.rgb / sum.a), hidden ? 0.0 : clamp(mix(2.5 / ahead, 0.15, panning), 0.01, 1.0));
}
