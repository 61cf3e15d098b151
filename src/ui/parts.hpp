// What several screens have in common.
#pragma once

#include <span>
#include <string_view>

#include "heartline/ui/screens.hpp"

namespace heartline {

inline constexpr double pageMargin = 44;

/// What an item of a menu stands on.
inline void drawItemPlate(const Canvas& canvas, const Rect& rect, bool focused) {
  canvas.plate(rect, focused ? ink::crimson : Ink{0x2b3768}, focused ? ink::heart : Ink{0x222c57});
}

/// The card of the ride that is selected in a list, and the map on it.
inline Rect cardOnShelf(const Vec2& canvas) {
  return {{canvas.x - pageMargin - 496, 64}, {476, 592}};
}
inline Rect mapOnShelf(const Vec2& canvas) {
  const Rect card = cardOnShelf(canvas);
  return {card.corner + Vec2{0, 86}, {card.size.x, 232}};
}

inline Rect cardOnTour(const Vec2& canvas) {
  return {{canvas.x - pageMargin - 570, canvas.y - 250 - 424}, {560, 384}};
}

void drawPadlock(const Canvas& canvas, const Vec2& centre, Ink colour);
/// In words and pips, from a top right corner.
void drawDifficulty(const Canvas& canvas, const Vec2& corner, int difficulty);

void drawProgressBar(const Canvas& canvas, const Rect& rect, double done, double opacity = 1);

/// A sheet for contents of that width, with the heading and the prompts along the foot. Returns
/// whether the player wants to go back.
bool drawPage(const Ui& ui, std::string_view title, double width);

/// What words stand on, away from the sheet.
void drawCard(const Canvas& canvas, const Rect& rect, double opacity = 1);

/// Huge leaning capitals, raised from the picture.
void drawShout(const Canvas& canvas, const Vec2& at, std::string_view words, Ink top, Ink bottom,
               double zoom);

/// In equal buttons across the rectangle.
Choice drawOffers(Menu& menu, const Rect& row, std::span<const Offer> offers);

/// Returns the y under the last line.
double drawParagraph(const Canvas& canvas, const Vec2& at, std::string_view words, double width,
                     Ink colour, Type type = Type::Body);

/// Steps through the cart's colours that those medals have opened, and names the next beneath.
void drawColourChoice(const Ui& ui, const Rect& rect, int& livery, int medals);

/// On the card of a list.
void drawPreview(const Canvas& canvas, const Rect& page, const Card& card, const Preview& preview,
                 const Profile& profile, double clock);

/// The four medals with their scores.
void drawMedalRow(const Canvas& canvas, const Rect& row, const TourRide& ride, int won);

/// The countdown's figure, and before the start the ride's name over a line.
void drawCount(const Canvas& canvas, const Session& session, const std::string& name,
               const std::string& line);

void drawPromptBar(const Canvas& canvas, double y, std::span<const Canvas::Prompt> row,
                   double opacity = 1);

/// Small print, made smaller still if it must be to fit.
void drawNotes(const Canvas& canvas, const Rect& room, std::span<const std::string> notes);

}  // namespace heartline
