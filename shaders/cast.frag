#version 330 core
centroid in vec3 fromEye;
centroid in vec4 surface;  // See cast.vert.
centroid in vec3 inShade;
centroid in vec4 inLight;
out vec4 colour;

uniform vec3 toKeyLight;
uniform vec3 toRimLight;
uniform vec3 rimLight;
uniform float rimWidth;
uniform vec3 carUp;
uniform vec3 sky;
uniform vec3 underglow;

#ifdef PEEPHOLES
float opacity();
#else
float opacity() { return 1.0; }  // Never blurred. See lit.frag.
#endif

// A software renderer would not turn the division into a product by itself.
float past(float edge, float softness, float value) { return clamp((value - edge) * (1.0 / softness), 0.0, 1.0); }

void main() {
  vec3 normal = normalize(surface.xyz);
  vec3 way = normalize(fromEye);
  float facing = -dot(way, normal);
  vec3 bounce = way + 2.0 * facing * normal;
  float rise = dot(bounce, carUp);
  float gloss = min(1.0, surface.w * surface.w);

  float lit = past(0.1, 0.2, dot(normal, toKeyLight));
  // Chrome shows the land as a dark band, under a bright horizon.
  lit = mix(lit, past(-0.1, 0.08, rise) * (1.0 - 0.5 * rise) + 1.4 * past(-0.3, -0.7, rise) - 0.6 * past(0.0, -0.1, rise), max(0.0, surface.w - 1.0));
  vec3 seen = mix(inShade, inLight.rgb, lit);
  // The ground, or the rails if they are lit, show in its lower edges.
  seen = mix(seen, underglow, 0.5 * inLight.a * past(0.1, 0.25, -rise) * past(0.42, -0.15, facing));

  // Lacquer has a band of sky with a firm edge, and a spot of light.
  vec3 shine = (0.4 * gloss * past(0.66, 0.04, rise) * (1.0 - rise)) * (0.7 + sky);
  shine += 0.85 * gloss * past(0.965, 0.015, dot(bounce, toKeyLight));
  float rim = inLight.a * past(0.36 - rimWidth, 0.16, dot(normal, toRimLight) - 1.05 * facing);
  // It takes the place of some of the paint, or a coloured one would only bleach it.
  seen *= 1.0 - 0.25 * rim * (1.0 - rimLight);
  colour = vec4(seen + min(shine + rim * rimLight * (0.55 + 0.45 * inLight.rgb), 1.0) * (1.0 - seen), opacity());
}
