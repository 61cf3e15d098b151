#version 330 core
// Two tones, a glint and a dark line at each edge, to match cast.frag. A thin tube has none.
in vec3 litColour;
in vec4 ribbon;  // See tube.vert.
flat in vec3 style;
out vec4 colour;

uniform vec3 glintColour;

#ifdef SHADOWED
uniform sampler2DShadow maps;  // See lit.frag.
in vec3 onMap;
#endif

void main() {
  float inside = (1.0 - abs(ribbon.x)) * ribbon.y;  // Pixels.
  #ifdef THIN
  colour = vec4(litColour * (1.0 - style.y * clamp(0.2 * ribbon.y - 0.3, 0.0, 0.6) * ribbon.x * ribbon.x), ribbon.z * min(1.0, inside));
#else
  float off = abs(ribbon.x - ribbon.w);
  float bold = clamp(0.4 * ribbon.y - 0.6, 0.0, 1.0);
  float shade = clamp(3.5 * off - 1.9, 0.0, 1.0);
  float glint = style.x * clamp(1.7 - 8.0 * off * (0.4 + 0.6 * max(style.y, style.z)), 0.0, 0.7);
#ifdef SHADOWED
  float hidden = 1.0 - textureLod(maps, onMap * vec3(0.25, 0.5, 0.5) + vec3(0.25, 0.5, 0.5), 0.0);
  hidden *= clamp(4.0 - 4.2 * max(max(abs(onMap.x), abs(onMap.y)), 4.0 * onMap.z - 3.0), 0.0, 1.0) * style.y;
  shade = 0.8 * shade + 0.55 * hidden;
  glint *= 1.0 - 0.8 * hidden;
  // Polished steel mirrors the land, as a dark band beside its glint.
  shade += 1.1 * step(0.95, style.x) * clamp(1.5 - 9.0 * abs(ribbon.x - ribbon.w + 0.42 * sign(ribbon.w)), 0.0, 1.0) * clamp(0.2 * ribbon.y - 0.8, 0.0, 1.0);
#endif
  float halo = max(clamp((0.44 - off) * ribbon.y + 0.5, 0.0, 1.0), 1.0 * (1.0 - off) * (1.0 - off));
  float line = clamp(1.9 + 0.07 * ribbon.y - inside, 0.0, 1.0);
  vec3 seen = litColour * (1.0 - (bold * style.y) * max(shade * vec3(0.17, 0.3, 0.22), line * vec3(0.72, 0.8, 0.7)));
  // A lit rail is steel, with a strip of light let into it.
  float cased = step(0.95, style.x) * (1.0 - max(style.y, style.z)) * clamp(0.3 * ribbon.y - 0.9, 0.0, 1.0);
  float casing = cased * clamp((abs(ribbon.x) - 0.5) * ribbon.y + 0.5, 0.0, 1.0);
  glint *= 1.0 - cased * min(1.0, 3.5 * abs(ribbon.x));
  seen = mix(seen * (1.0 + 0.12 * cased), mix(0.6 * seen, vec3(0.3, 0.26, 0.55) + 0.3 * ribbon.x, clamp(2.6 * abs(ribbon.x) - 1.0, 0.0, 1.0)) * (1.0 - 0.7 * line), casing);
  colour = vec4(seen + (bold * glint) * (glintColour - seen), ribbon.z * mix(min(1.0, inside), halo, style.z));
#endif
}
