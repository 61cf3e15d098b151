// What importing has done to a track.
#include "heartline/ui/hud.hpp"
#include "parts.hpp"

namespace heartline {
namespace {

struct Print {
  std::vector<std::pair<std::string_view, Ink>> lines;
  double zoom = 1;
  double pitch = 0;

  double height() const { return pitch * static_cast<double>(lines.size()); }
};

/// As large as fits.
Print printOf(const Canvas& canvas, const Vec2& room, std::span<const std::string> notes) {
  for (Print print;; print = {{}, 0.92 * print.zoom}) {
    print.pitch = 1.25 * print.zoom * canvas.heightOf(Type::Small);
    for (const std::string& note : notes) {
      for (const std::string_view line : canvas.wrapped(note, Type::Small, room.x / print.zoom))
        print.lines.emplace_back(line, note.starts_with("Warning") ? ink::gold : ink::white);
    }
    if (print.height() <= room.y || print.zoom < 0.4) return print;
  }
}

void drawPrint(const Canvas& canvas, Vec2 at, const Print& print) {
  for (const auto& [line, colour] : print.lines) {
    canvas.text(at + Vec2{0, print.pitch / 2}, line, Type::Small, colour, Align::Left, print.zoom);
    at.y += print.pitch;
  }
}

}  // namespace

void drawNotes(const Canvas& canvas, const Rect& room, std::span<const std::string> notes) {
  drawPrint(canvas, room.corner, printOf(canvas, room.size, notes));
}

void drawImportCard(const Canvas& canvas, const Play& play) {
  if (play.notes.empty()) return;
  const double width = std::min(400.0, canvas.size().x / 2 - 170);
  const Print print = printOf(canvas, {width, 300}, play.notes);
  const Vec2 corner{canvas.size().x - 44 - width, canvas.size().y - 160 - print.height()};
  drawCard(canvas, {corner - Vec2{20, 52}, {width + 40, print.height() + 68}}, 0.92);
  canvas.text(corner - Vec2{0, 24}, "Made rideable", Type::Body, ink::teal, Align::Left);
  drawPrint(canvas, corner, print);
}

}  // namespace heartline
