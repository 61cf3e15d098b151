#include "vista.hpp"

#include <algorithm>
#include <cmath>

namespace heartline {
namespace {

constexpr int vistaUnit = 5;

/// How many rows, from the bottom, hold all that is painted in those columns and a bare row over
/// it.
int rowsIn(const Painting& painting, int first, int columns) {
  const auto bare = [&](int row) {
    const auto start = painting.texels.begin() + (row * painting.size.x + first);
    return std::all_of(start, start + columns,
                       [](const glm::u8vec4& texel) { return texel.a == 0; });
  };
  int rows = painting.size.y;
  while (rows > 2 && bare(rows - 2)) --rows;
  return rows;
}

double slopeAtRow(const Painting& painting, int row) {
  return std::lerp(vistaSlopes.x, vistaSlopes.y, 1.0 * row / painting.size.y);
}

/// It ends just over the skyline, since a software renderer pays for empty texels too.
Mesh ringFor(const Painting& painting) {
  constexpr int panels = 64;
  const int width = painting.size.x / panels;
  Mesh mesh;
  for (int panel = 0; panel < panels; ++panel) {
    const double top = slopeAtRow(painting, rowsIn(painting, panel * width, width));
    const Vec2 turns = Vec2{panel, panel + 1} / double{panels};
    for (const Vec2& band : {Vec2{vistaSlopes.x, 0}, Vec2{0, std::max(0.0, top)}})
      Pen(mesh).face(
          {{turns.x, band.x, 0}, {turns.y, band.x, 0}, {turns.y, band.y, 0}, {turns.x, band.y, 0}},
          {});
  }
  return mesh;
}

}  // namespace

GlName textureOf(const Painting& painting, int rows) {
  GlName texture(GlName::Kind::Texture);

  glBindTexture(GL_TEXTURE_2D, texture.get());
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
  glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, painting.size.x, rows, 0, GL_RGBA, GL_UNSIGNED_BYTE,
               painting.texels.data());

  return texture;
}

Hang::Hang(double dip)
    : drop(std::clamp(0.45 * (std::tan(dip) - 0.05), 0.0, 0.16)),
      stretch(std::max(0.6, (std::tan(dip) + 0.01 - drop) / -vistaSlopes.x)) {}

Vista::Vista(const Painting& painting) : Vista(painting, rowsIn(painting, 0, painting.size.x)) {}

Vista::Vista(const Painting& painting, int rows)
    : slopes_(vistaSlopes.x, slopeAtRow(painting, rows)),
      texture_(textureOf(painting, rows)),
      ring_(ringFor(painting)) {}

int Vista::draw(const Program& program, const Hang& hang) const {
  bindTexture(texture_, vistaUnit);
  program.setUnit("sheet", vistaUnit);
  program.set("slopes", slopes_);
  program.set("drop", hang.drop);
  program.set("stretch", hang.stretch);
  glEnable(GL_BLEND);
  glBlendFuncSeparate(GL_ONE, GL_ONE_MINUS_SRC_ALPHA, GL_CONSTANT_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
  glBlendColor(0, 0, 0, 0.98F);  // Far off. See lit.frag.
  glDepthMask(GL_FALSE);
  ring_.draw(Batch::Solids);
  glDepthMask(GL_TRUE);
  glDisable(GL_BLEND);
  return ring_.triangles(Batch::Solids);
}

}  // namespace heartline
