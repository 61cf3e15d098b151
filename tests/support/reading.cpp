#include "support/reading.hpp"

#include <map>
#include <span>
#include <stdexcept>
#include <utility>

#include <imgui_internal.h>

#include "heartline/ui/imgui_versions.hpp"

namespace heartline::test {
namespace {

/// By the top left corner of each in the atlas.
using Letters = std::map<std::pair<float, float>, ImFontGlyph>;

Letters lettersInAtlas() {
  Letters letters;
  const auto add = [&](const ImVector<ImFontGlyph>& glyphs) {
    for (const ImFontGlyph& glyph : glyphs) {
      if (glyph.Codepoint > ' ' && glyph.Codepoint <= '~') letters[{glyph.U0, glyph.V0}] = glyph;
    }
  };
#if IMGUI_VERSION_NUM >= 19200
  auto& baked = ImGui::GetIO().Fonts->Builder->BakedPool;
  for (int i = 0; i < baked.Size; ++i) add(baked[i].Glyphs);
#else
  for (const ImFont* font : ImGui::GetIO().Fonts->Fonts) add(font->Glyphs);
#endif
  return letters;
}

std::vector<ImDrawVert> verticesDrawn() {
  std::vector<ImDrawVert> vertices;
  const ImDrawData& data = *ImGui::GetDrawData();
  for (int i = 0; i < data.CmdListsCount; ++i)
    vertices.insert(vertices.end(), data.CmdLists[i]->VtxBuffer.begin(),
                    data.CmdLists[i]->VtxBuffer.end());
  return vertices;
}

Vec2 positionOf(const ImDrawVert& vertex) {
  return {vertex.pos.x, vertex.pos.y};
}

}  // namespace

std::vector<Written> linesOnScreen() {
  const Letters letters = lettersInAtlas();
  const std::vector<ImDrawVert> vertices = verticesDrawn();
  std::vector<Written> lines;
  Vec2 expected{0};  // Where the next letter of this line would start.
  ImU32 colour = 0;
  for (std::size_t i = 0; i + 3 < vertices.size(); ++i) {
    const auto letter = letters.find({vertices[i].uv.x, vertices[i].uv.y});
    if (letter == letters.end() || vertices[i + 2].uv.x != letter->second.U1) continue;
    const ImFontGlyph& glyph = letter->second;
    const Vec2 low = positionOf(vertices[i]);
    const Vec2 high = positionOf(vertices[i + 2]);
    const double scale = (vertices[i + 1].pos.x - low.x) / (glyph.X1 - glyph.X0);
    const double lean = (low.x - vertices[i + 3].pos.x) / (high.y - low.y);
    const Vec2 pen = low - scale * Vec2{glyph.X0 - lean * glyph.Y0, glyph.Y0};
    const ImU32 own =
        vertices[i].col == vertices[i + 2].col ? vertices[i].col : 0;  // Or it is shaded.
    const Vec2 gap = pen - expected;
    if (std::exchange(colour, own) != own || lines.empty() || std::abs(gap.y) > 0.5 ||
        gap.x < -0.5 || gap.x > 3 + lines.back().box.size.y / 2) {
      lines.push_back({"", {low, high - low}});
    } else if (gap.x > 0.5) {
      lines.back().words += ' ';
    }
    Written& line = lines.back();
    line.words += static_cast<char>(glyph.Codepoint);
    const Vec2 corner = glm::min(line.box.corner, low);
    line.box = {corner, glm::max(line.box.at(1, 1), high) - corner};
    expected = pen + Vec2{scale * glyph.AdvanceX, 0};
  }
  return lines;
}

std::string wordsOnScreen() {
  std::string all = "|";
  for (const Written& line : linesOnScreen()) all += line.words + "|";
  return all;
}

Rect placeOf(const std::string& words) {
  for (const Written& line : linesOnScreen()) {
    if (line.words.starts_with(words)) return line.box;
  }
  throw std::runtime_error(words + " is not among " + wordsOnScreen());
}

std::vector<Vec2> cornersIn(Ink ink) {
  const ImU32 colour = IM_COL32(ink.hex >> 16U, ink.hex >> 8U & 0xffU, ink.hex & 0xffU,
                                std::lround(255 * ink.opacity));
  std::vector<Vec2> corners;
  for (const ImDrawVert& vertex : verticesDrawn()) {
    if (vertex.col == colour) corners.push_back(positionOf(vertex));
  }
  return corners;
}

bool overlap(const Rect& a, const Rect& b) {
  return glm::all(glm::lessThan(2.0 * glm::abs(a.centre() - b.centre()), a.size + b.size));
}

}  // namespace heartline::test
