#version 330 core
// Halos, streaks and ghosts. A halo's corners share one position, and swell to face the camera.
layout(location = 0) in vec3 position;
layout(location = 1) in vec4 shape;  // Its place across the light, and its size.
layout(location = 2) in vec4 paint;

uniform mat4 viewProjection;
uniform vec3 origin;
uniform vec3 cameraRight;
uniform vec3 cameraUp;
uniform float perViewRange;
uniform float overMirror;  // As in tube.vert.

uniform vec2 focus;        // A Focus, but with its blur in radians.

out vec2 across;
out vec3 tint;
flat out float disc;   // How far out of focus a bulb is, from 0 to 1.
flat out float heart;  // Of a halo: its bulb.

void main() {
  vec3 place = position + origin;
  if (overMirror > 0.0) place.y = -2.0 * overMirror - place.y;
  float radius = exp2(shape.z * 127.0 / 12.0);
  float range = length(place);
  // It fades before the land curves away, and before it could fill the picture.
  float strength = (1.0 - smoothstep(0.5, 0.72, range * perViewRange)) * (1.0 - 0.45 * smoothstep(0.08, 0.3, range * perViewRange)) *
                   smoothstep(1.5 * radius, 4.0 * radius, range);
  // Those far below would be a glitter behind the track.
  strength *= 1.0 - 0.4 * smoothstep(6.0, 24.0, -place.y) * step(1e-6, perViewRange);
  across = shape.xy;
  heart = float(shape.z > -0.99 && overMirror == 0.0) * strength * max(paint.r, max(paint.g, paint.b));
  tint = strength * pow(paint.rgb + 1e-6, vec3(1.0 / 2.2));
  // Out of focus a bulb is a disc, the fainter the wider it is spread.
  float spread = 6.5 * focus.y * range * smoothstep(1.6 * focus.x, 9.0 * focus.x, range) * step(0.5, heart);
  disc = smoothstep(0.3, 0.8, spread / radius);
  tint *= min(1.0, 0.45 + 0.6 * radius / (spread + 1e-6));
  radius = mix(radius, spread, disc);
  // Drawn a little nearer, so that its own lamp does not cut into it.
  place *= 1.0 - min(0.5, 0.4 * radius / range);
  // The last fifth of a glow would be too faint to pay for its pixels.
  vec3 swell = step(0.001, strength) * 0.8 * radius * (shape.x * cameraRight + shape.y * cameraUp);
  place += swell;
  if (overMirror > 0.0) {
    // Ripples draw it out.
    place.y += 2.0 * swell.y;
    place *= 0.995 * overMirror / max(-place.y, overMirror);
    tint *= 0.45;
  }
  gl_Position = viewProjection * vec4(place, 1.0);
}
