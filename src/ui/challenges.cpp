// The challenges, the statistics and the garage.
#include "heartline/player/challenges.hpp"

#include <algorithm>
#include <array>
#include <string_view>

#include <fmt/format.h>

#include "format.hpp"
#include "parts.hpp"

namespace heartline {
namespace {

constexpr double bookWidth = 660;
constexpr Rect firstEntry{{pageMargin, 172}, {bookWidth, 44}};

std::string millisecondsAsSeconds(std::int64_t milliseconds) {
  return fmt::format("{:.2f} s", static_cast<double>(milliseconds) / 1000);
}

/// The logbook names a time for its unit; a player reads it in seconds.
std::string progressText(const Challenge& challenge, std::int64_t progress) {
  if (std::string_view(challenge.figure).ends_with("_ms")) return millisecondsAsSeconds(progress);
  return withCommas(progress) + " / " + withCommas(challenge.target);
}

void drawTick(const Canvas& canvas, const Vec2& centre, bool done) {
  canvas.disc(centre, 13, done ? ink::gold : ink::night);
  if (done)
    canvas.stroke(std::array{centre + Vec2{-6, 0}, centre + Vec2{-2, 5}, centre + Vec2{7, -5}}, 3,
                  ink::night);
}

void drawChallenge(const Canvas& canvas, const Rect& rect, const Challenge& challenge,
                   const Logbook& logbook) {
  const bool done = isDone(challenge, logbook);
  drawItemPlate(canvas, rect, false);
  drawTick(canvas, rect.at(0, 0.5) + Vec2{26, 0}, done);
  canvas.text(rect.at(0, 0.5) + Vec2{50, 0}, challenge.name, Type::Body,
              done ? ink::gold : ink::white, Align::Left, 0.95, 150);
  const bool counted = !done && challenge.target > 1;
  canvas.text(rect.at(0, 0.5) + Vec2{212, 0}, challenge.task, Type::Small,
              done ? ink::mist : ink::white, Align::Left, 1.1, counted ? 330 : 430);
  if (!counted) return;
  const std::int64_t progress = progressOf(challenge, logbook);
  canvas.text(rect.at(1, 0.36) - Vec2{18, 0}, progressText(challenge, progress), Type::Small,
              ink::mist, Align::Right, 1, 92);
  drawProgressBar(canvas, {rect.at(1, 0.7) - Vec2{104, 0}, {86, 6}},
                  static_cast<double>(progress) / challenge.target);
}

void drawStatistics(const Canvas& canvas, const Logbook& logbook) {
  const auto total = [&](const char* name) { return withCommas(logbook.total(name)); };
  const auto best = [&](const char* name) { return withCommas(logbook.best(name)); };
  const auto length = [&](std::int64_t metres) {
    return lengthText(canvas.units, static_cast<double>(metres));
  };
  const std::int64_t minutes = logbook.total("seconds") / 60;
  const std::vector<std::pair<const char*, std::string>> rows{
      {"Rides", total("rides")},
      {"Finished", total("finishes")},
      {"Time on the track", fmt::format("{} h {:02} min", minutes / 60, minutes % 60)},
      {"Distance", length(logbook.total("metres"))},
      {"Hits", total("hits")},
      {"Jumps", total("jumps")},
      {"Late dodges", total("late_dodges")},
      {"Coins", total("coins")},
      {"Gems", total("gems")},
      {"Rings", total("rings")},
      {"Perfects", total("perfects")},
      {"Goods", total("goods")},
      {"Heartbeats", total("heartbeats")},
      {"Highest score", best("score")},
      {"Perfects in a row", best("perfect_streak")},
      {"Longest jump", millisecondsAsSeconds(logbook.best("hang_ms"))},
      {"Farthest in Endless", length(logbook.best("endless_metres"))},
      {"Dailies on their day", std::to_string(logbook.days.size())},
      {"Longest streak", best("daily_streak")},
      {"Cups", total("cups")}};
  const Rect first{firstEntry.corner, {bookWidth / 2 - 6, firstEntry.size.y}};
  for (int i = 0; i < std::ssize(rows); ++i) {
    const Rect rect = first.below(i % 10, 4).beside(i / 10, 12);
    drawItemPlate(canvas, rect, false);
    canvas.text(rect.at(0, 0.5) + Vec2{18, 0}, rows[i].first, Type::Body, ink::mist, Align::Left,
                0.9, 170);
    canvas.text(rect.at(1, 0.5) - Vec2{18, 0}, rows[i].second, Type::Figure, ink::white,
                Align::Right, 0.72, 110);
  }
}

/// A stepper through those that are open, over what each of the others needs.
int drawRewards(const Ui& ui, int row, const char* label, std::span<const Reward> rewards,
                int chosen, int done) {
  const auto open = static_cast<int>(std::count_if(
      rewards.begin(), rewards.end(), [&](const Reward& reward) { return reward.needs <= done; }));
  const Rect rect = firstEntry.below(row, 4);
  if (const int step = ui.menu.stepper(rect, label, rewards[chosen].name))
    chosen = (chosen + open + step) % open;
  for (int i = 0; i < std::ssize(rewards); ++i) {
    const Vec2 at = rect.at((i + 0.5) / static_cast<double>(rewards.size()), 1) + Vec2{0, 28};
    const Ink colour = i == chosen ? ink::gold : ink::white;
    ui.canvas.text(at, rewards[i].name, Type::Body, i < open ? colour : ink::slate, Align::Centre,
                   1, 120);
    if (i >= open)
      ui.canvas.text(at + Vec2{0, 28}, fmt::format("{} challenges", rewards[i].needs), Type::Small,
                     ink::slate, Align::Centre, 1, 120);
  }
  return chosen;
}

void drawGarage(const Ui& ui, Settings& settings, int done, int medals) {
  Outfit& outfit = settings.outfit;
  outfit.rider = static_cast<RiderKind>(
      drawRewards(ui, 0, "Rider", riderRewards, static_cast<int>(outfit.rider), done));
  outfit.car = static_cast<CarKind>(
      drawRewards(ui, 3, "Car", carRewards, static_cast<int>(outfit.car), done));
  drawColourChoice(ui, firstEntry.below(6, 4), settings.livery, medals);
}

}  // namespace

Choice drawChallenges(const Ui& ui, int& tab, const Logbook& logbook, Settings& settings,
                      int medals) {
  constexpr std::array tabs{challengeGroups[0], challengeGroups[1], challengeGroups[2],
                            "Statistics", "Garage"};
  const bool back = drawPage(ui, "Challenges", bookWidth);
  const int done = challengesDone(logbook);
  ui.canvas.text({pageMargin + bookWidth, ui.canvas.size().y - 36},
                 fmt::format("{} of {} done", done, challenges.size()), Type::Body, ink::gold,
                 Align::Right);
  ui.menu.tabs({{pageMargin, 112}, {bookWidth, 48}}, tabs, tab);
  for (int i = 0; tab < std::ssize(challengeGroups) && i < challengesInGroup; ++i)
    drawChallenge(ui.canvas, firstEntry.below(i, 4), challenges.at(tab * challengesInGroup + i),
                  logbook);
  if (tab == 3) drawStatistics(ui.canvas, logbook);
  if (tab == 4) drawGarage(ui, settings, done, medals);
  return back ? Choice::Back : Choice::None;
}

}  // namespace heartline
