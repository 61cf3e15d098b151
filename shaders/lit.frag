#version 330 core
// The high preset's surfaces: grain, shadows, gloss and water.
centroid in vec3 fromEye;
centroid in vec4 surface;  // Normal and gloss. Water's gloss is -1.
centroid in vec4 tint;     // Colour and glow.
centroid in vec4 haze;
centroid in vec4 lamplight;
flat in vec4 grain;  // See world.vert.
#ifdef TUBES
in vec4 ribbon;
centroid in vec3 sideways;
#endif
out vec4 colour;

uniform vec3 toSun;
uniform float fullSunAt;
uniform vec3 sunlight;
uniform vec3 skylight;
uniform vec3 groundlight;
uniform vec3 sky;
uniform sampler2DArray grains;
uniform vec3 cover;  // What lies on the ledges of rock: snow, moss or sand.
uniform float rimLight;
uniform vec3 toKeyLight;
uniform vec3 eyeInGrain;  // Where the eye is, within the span after which every grain repeats.
uniform float clock;

uniform sampler2DShadow maps;  // The near one on the left, the far one on the right.
uniform mat4 toNearMap;
uniform mat4 toFarMap;
uniform vec2 mapTexel;

// Falls from 1 to 0 towards the edge of a map.
float trustAt(vec3 at) { return 1.0 - smoothstep(0.72, 0.98, max(abs(at.x), abs(at.y))); }

// How much of the sun reaches the surface. The taps soften the edge, and they change to the far map
// one by one, which hides the join at no cost.
float sunOn(vec3 normal, float clearance) {
  // Looking from a little off the surface keeps it from shadowing itself.
  vec3 fine = (toNearMap * vec4(fromEye + 0.07 * normal + clearance * toSun, 1.0)).xyz;
  vec3 wide = (toFarMap * vec4(fromEye + 0.33 * normal + 0.3 * toSun, 1.0)).xyz;
  float fineTaps = float(TAPS) * trustAt(fine);
  const vec2 taps[4] = vec2[](vec2(0.5, 0.3), vec2(-0.5, -0.3), vec2(-0.6, 1.0), vec2(0.6, -1.0));
  float sun = 0.0;
  for (int i = 0; i < TAPS; ++i) {
    vec3 at = fineTaps > float(i) + 0.5 ? fine - vec3(1.0, 0.0, 0.0) : wide + vec3(1.0, 0.0, 0.0);
    sun += textureLod(maps, at * vec3(0.25, 0.5, 0.5) + 0.5 + vec3(taps[i] * mapTexel, 0.0), 0.0);
  }
  return mix(1.0, sun / float(TAPS), trustAt(wide));
}

#ifdef PEEPHOLES
float opacity();
#elif defined(TUBES)
float opacity() { return ribbon.z * clamp((1.0 - abs(ribbon.x)) / ribbon.y, 0.0, 1.0); }
#else
uniform float rushing;  // 1 for the park, and 0 for what must stay sharp.
// Nothing solid blends, so this tells soften.frag how fast it flies past: 0 is the fastest, and 1 is
// never blurred.
float opacity() { return 1.0 - rushing * clamp(7.0 / length(fromEye), 0.02, 1.0); }
#endif

void main() {
  vec3 toEye = -normalize(fromEye);
  bool water = surface.w < -0.5;
  float gloss = min(1.0, abs(surface.w));
  vec3 normal = normalize(surface.xyz + 1e-5);
  vec3 base = tint.rgb;
#ifdef TUBES
  // A thin tube shows its middle, since its edges would sparkle.
  float across = clamp(ribbon.x, -1.0, 1.0) * max(0.0, 0.98 - 0.7 * ribbon.y);
  normal = sqrt(1.0 - across * across) * normal + across * sideways;
  base *= 1.0 - 0.6 * across * across * across * across * step(tint.a, 0.99);  // Dark edges part it from the next.
#else
  vec3 place = fromEye + eyeInGrain;
  // The pattern lies square to the nearest axis. On a roof it runs level.
  bool level = abs(normal.y) > (grain.x == 6.0 || grain.x == 8.0 ? 0.97 : 0.78);
  vec3 across = level || abs(normal.z) > abs(normal.x) ? vec3(1.0, 0.0, 0.0) : vec3(0.0, 0.0, 1.0);
  vec3 along = level ? vec3(0.0, 0.0, 1.0) : vec3(0.0, 1.0, 0.0);
  vec2 flatPlace = vec2(dot(place, across), dot(place, along)) + (water ? 0.5 * clock : 0.0);
  vec4 relief = 2.0 * texture(grains, vec3(flatPlace * (grain.y / 48.0), grain.x)) - 1.0;
  base *= 1.0 + (grain.x == 1.0 ? 0.16 : 0.42) * relief.x;
  base += relief.y * (water ? 0.3 * base.ggg * base.g : base.r * vec3(0.32, 0.44, 0.3));
  if (water) relief.zw = 0.16 * relief.zw + 0.02 * sin(place.xz * 1.5708 + 9.0 * relief.x + 1.6 * clock);
  normal = normalize(normal + relief.z * across + relief.w * along);
  base = mix(base, cover, grain.z * smoothstep(0.76, 0.8, mix(surface.y, normal.y, grain.x == 8.0 ? 0.06 : 0.3)));
#endif

#ifdef TUBES
  float sun = lamplight.a * sunOn(normal, 0.3);  // Or the next tube would speckle it.
#else
  float sun = lamplight.a * sunOn(surface.xyz, 0.06 + 0.2 * rimLight);
#endif
  float facing = smoothstep(-0.08, mix(fullSunAt, 0.95, rimLight), dot(normal, toSun));
  vec3 light = 0.82 * mix(groundlight, skylight, 0.5 + 0.5 * normal.y) + 1.15 * sunlight * facing * sun;
  vec3 lit = base * mix(light + lamplight.rgb, vec3(1.0), tint.a);

  // Gloss mirrors a sky that is brightest at its rim, over dark ground.
  float grazing = 1.0 - clamp(dot(normal, toEye), 0.0, 1.0);
  vec3 bounce = reflect(-toEye, normal);
  vec3 mirrored = mix(1.2 * haze.rgb, sky, clamp(2.2 * bounce.y, 0.0, 1.0));
  if (!water) mirrored = mix(0.2 * groundlight, mirrored, smoothstep(-0.08, 0.0, bounce.y));
  lit = mix(lit, mirrored, gloss * (0.04 + (water ? 0.5 : 0.4) * grazing * grazing * grazing));
  // Lacquer shows a bright band of sky, with a firm edge.
  lit += (0.13 * rimLight * gloss * gloss * smoothstep(0.3, 0.36, bounce.y) * (1.0 - bounce.y)) * (0.5 + sky);
  lit = mix(lit, base * (0.12 + 0.6 * (mirrored + mirrored.g)), 0.75 * grain.w);
  float highlight = pow(max(0.0, dot(bounce, toSun)), water ? 400.0 : 40.0);
  lit += sunlight * (gloss * highlight * sun * min(1.0, 8.0 * facing) * (water ? 2.5 : 1.1));
  lit += 0.5 * rimLight * gloss * gloss * smoothstep(0.955, 0.992, dot(bounce, toKeyLight));
#ifdef TUBES
  // A polished tube has a glint, and a neon one a white heart.
  float off = ribbon.x - ribbon.w;
  lit += (0.25 * sky + 0.5 * light) * (gloss * gloss * max(0.0, 0.6 - 9.0 * off * off) * max(0.0, 1.0 - ribbon.y));
  lit += step(0.99, tint.a) * max(0.0, 0.6 - 3.0 * across * across) * max(0.0, 1.0 - ribbon.y);
#endif

  // Sunlit snow is brighter than white, and would lose its shape without this shoulder.
  vec3 over = max(lit - 0.75, 0.0);
  vec3 seen = sqrt(clamp(1.06 * mix(lit - over * over / (over + 0.25), haze.rgb, haze.a), 0.0, 1.0));
  seen = mix(seen, sqrt(seen), 0.14);  // Within 1% of a power of 1 / 2.2, and cheaper.
  colour = vec4(mix(seen, seen * seen * (3.0 - 2.0 * seen), 0.25), opacity());
}
