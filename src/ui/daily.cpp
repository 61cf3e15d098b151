// The Daily: a month of days on the left, and the selected day's ride on the right.
#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "parts.hpp"

namespace heartline {
namespace {

constexpr double calendarWidth = 310;
constexpr int daysKept = 366;

Date withinReach(const Date& date, const Date& now) {
  return std::clamp(date, daysAfter(now, -daysKept), now);
}

/// Returns the day that a click leads to, or else the selected one.
Date drawMonthHeading(const Ui& ui, const DailyPage& page) {
  constexpr std::array months{"January",   "February", "March",    "April",
                              "May",       "June",     "July",     "August",
                              "September", "October",  "November", "December"};
  const Date& shown = page.selected;
  const Rect heading{{pageMargin, 104}, {calendarWidth, 36}};
  ui.canvas.text(heading.centre(),
                 fmt::format("{} {}", months.at(unsigned{shown.month()} - 1), int{shown.year()}),
                 Type::Figure, ink::white, Align::Centre, 0.75);
  Date wanted = shown;
  for (const int way : {-1, 1}) {
    const Vec2 tip = heading.centre() + Vec2{way * (calendarWidth / 2 - 12), 0};
    const Date other =
        withinReach((shown.year() / shown.month() + std::chrono::months(way)) / 1, page.today);
    if (other.month() == shown.month()) continue;
    const Vec2 back{-8.0 * way, 0};
    ui.canvas.stroke(std::array{tip + back - Vec2{0, 8}, tip, tip + back + Vec2{0, 8}}, 3,
                     ink::white);
    if (ui.menu.clicked({tip - 22.0, Vec2{44}})) wanted = other;
  }
  return wanted;
}

void drawDay(const Canvas& canvas, const Rect& cell, const Date& day, const DailyPage& page,
             const Profile& profile, const Logbook& logbook) {
  const bool open = withinReach(day, page.today) == day;
  const bool selected = day == page.selected;
  if (open) canvas.panel(cell, selected ? ink::crimson : Ink{0x2b3768}, 4);
  if (logbook.days.contains(dateText(day)))
    canvas.panel({cell.at(0, 1) - Vec2{0, 3}, {cell.size.x, 3}}, ink::gold, 0);
  const int medals = medalsUnder(profile, dailyKey(day));
  const Ink resting = day == page.today && !selected ? ink::teal : ink::white;
  canvas.text(cell.at(0.5, medals > 0 ? 0.24 : 0.5), std::to_string(unsigned{day.day()}),
              Type::Small, open ? resting : ink::slate.faded(0.6), Align::Centre,
              medals > 0 ? 0.85 : 1.1);
  if (medals > 0) canvas.medal(cell.at(0.5, 0.66), 9, medals - 1, true);
}

Date drawMonth(const Ui& ui, const DailyPage& page, const Profile& profile,
               const Logbook& logbook) {
  const Rect first{{pageMargin, 170}, {(calendarWidth + 4) / 7 - 4, 43}};
  for (int column = 0; column < 7; ++column)
    ui.canvas.text(first.beside(column, 4).at(0.5, 0) - Vec2{0, 14},
                   std::string_view("MTWTFSS").substr(column, 1), Type::Small, ink::mist,
                   Align::Centre);
  Date wanted = drawMonthHeading(ui, page);
  Date day = page.selected.year() / page.selected.month() / 1;
  for (auto place = static_cast<int>(std::chrono::weekday(day).iso_encoding()) - 1;
       day.month() == page.selected.month(); ++place, day = daysAfter(day, 1)) {
    const Rect cell = first.below(place / 7, 4).beside(place % 7, 4);
    drawDay(ui.canvas, cell, day, page, profile, logbook);
    if (ui.menu.clicked(cell)) wanted = day;
  }
  return wanted;
}

}  // namespace

Choice drawDaily(const Ui& ui, DailyPage& page, const Profile& profile, const Logbook& logbook,
                 double clock) {
  const Canvas& canvas = ui.canvas;
  const Rect card = cardOnShelf(canvas.size());
  if (drawPage(ui, "Daily", card.corner.x < 490 ? canvas.size().x : calendarWidth))
    return Choice::Back;
  drawCard(canvas, {card.corner - 22.0, card.size + 44.0});
  drawPreview(canvas, card, {dateText(page.selected)}, page.preview, profile, clock);
  const int streak = streakOn(logbook, page.today);
  const bool kept = logbook.days.contains(dateText(page.today));
  const std::string running = fmt::format("{} day{} running", streak, streak == 1 ? "" : "s");
  canvas.text(
      {pageMargin, 470},
      streak == 0 ? "Finish today's to start a streak" : running + (kept ? "" : ". Keep it up"),
      Type::Body, ink::gold, Align::Left, 1, calendarWidth);
  const std::array prompt{Canvas::Prompt{ui.keys.sideways(), "Another day"}};
  canvas.prompts(card.at(0, 1) + Vec2{canvas.widthOf(prompt) / 2, -20}, prompt);

  const std::string key = dailyKey(page.selected);
  const Rect first{{pageMargin, 498}, {calendarWidth, 44}};
  Choice choice = Choice::None;
  if (ui.menu.button(first, "Ride")) choice = Choice::Ride;
  if (ui.menu.button(first.below(1, 6), "Practise")) choice = Choice::Practise;
  if ((bestOf(profile, key) || bestOf(profile, noFailKeyOf(key))) &&
      ui.menu.button(first.below(2, 6), "Copy your result"))
    choice = Choice::CopyResult;
  page.selected = withinReach(
      daysAfter(drawMonth(ui, page, profile, logbook), ui.menu.input().move.x), page.today);
  return choice;
}

}  // namespace heartline
