// What the player should know, where it covers nothing else.
#include <algorithm>
#include <string_view>
#include <vector>

#include "heartline/ui/hud.hpp"
#include "parts.hpp"

namespace heartline {
namespace {

struct Room {
  Rect rect;
  Vec2 anchor;  ///< The shares of its width and height at which the notice is pinned.
};

Room roomAt(NoticePlace place, const Vec2& size) {
  constexpr double edge = 24;
  const auto between = [](const Vec2& from, const Vec2& to) { return Rect{from, to - from}; };
  const double right = size.x - edge;
  const double pastCards = std::max(530.0, right - 620);
  const Rect map = mapOnShelf(size);
  switch (place) {
    case NoticePlace::TopRight: break;
    case NoticePlace::BottomRight:
      return {between({pastCards, size.y - 460}, size - Vec2{edge, 230}), {1, 1}};
    case NoticePlace::BesideHeading: return {between({380, 14}, {right, 100}), {1, 0.5}};
    case NoticePlace::BesideTrack: return {between({edge, 290}, {size.x / 2 - 170, 480}), {0, 0}};
    case NoticePlace::BetweenPanels:
      return {between(size * Vec2{0.41, 0.16}, size * Vec2{0.68, 0.5}), {0.5, 0}};
    case NoticePlace::LeftOfTour:
      return {between({edge, 110}, cardOnTour(size).at(0, 1) - Vec2{36, 0}), {0, 0}};
    case NoticePlace::PastStandings: return {between({650, 400}, size - edge), {1, 1}};
    case NoticePlace::OverMap: return {map, {0.5, 0.5}};
    case NoticePlace::UnderCard: return {{map.corner + Vec2{0, 250}, {map.size.x, 190}}, {0.5, 1}};
  }
  return {between({pastCards, edge}, {right, 300}), {1, 0}};
}

}  // namespace

void drawNotice(const Canvas& canvas, const Notice& notice, NoticePlace place) {
  if (notice.text.empty() || notice.secondsLeft <= 0) return;
  constexpr Vec2 padding{18, 11};
  const Room room = roomAt(place, canvas.size());
  const Vec2 space = room.rect.size - 2.0 * padding;
  const auto pitchOf = [&](Type type) { return 1.3 * canvas.heightOf(type); };
  const auto linesIn = [&](Type type) { return static_cast<std::size_t>(space.y / pitchOf(type)); };
  const Type type = canvas.wrapped(notice.text, Type::Body, space.x).size() <= linesIn(Type::Body)
                        ? Type::Body
                        : Type::Small;
  // Words that are too many even so are drawn smaller.
  double zoom = 1;
  std::vector<std::string_view> lines = canvas.wrapped(notice.text, type, space.x);
  while (zoom > 0.5 && zoom * pitchOf(type) * static_cast<double>(lines.size()) > space.y) {
    zoom *= 0.9;
    lines = canvas.wrapped(notice.text, type, space.x / zoom);
  }

  const double pitch = zoom * pitchOf(type);
  Vec2 size{0, pitch * static_cast<double>(lines.size())};
  for (const std::string_view line : lines)
    size.x = std::max(size.x, zoom * canvas.widthOf(line, type));
  size += 2.0 * padding;
  const Rect panel{room.rect.corner + room.anchor * (room.rect.size - size), size};
  const double opacity = std::min(1.0, 2 * notice.secondsLeft);
  canvas.panel(panel, Ink{0x2b3768, opacity}, 0);
  canvas.panel({panel.corner, {5, size.y}}, ink::gold.faded(opacity), 0);
  Vec2 at = panel.corner + padding + Vec2{0, pitch / 2};
  for (const std::string_view line : lines) {
    canvas.text(at, line, type, ink::white.faded(opacity), Align::Left, zoom);
    at.y += pitch;
  }
}

}  // namespace heartline
