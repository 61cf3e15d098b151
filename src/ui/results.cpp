// The end of a run: its score, where the hits were, and the photo.
#include <algorithm>
#include <array>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include <fmt/format.h>

#include "format.hpp"
#include "heartline/modes/daily.hpp"
#include "heartline/modes/feats.hpp"
#include "heartline/modes/review.hpp"
#include "heartline/sim/explain.hpp"
#include "heartline/ui/screens.hpp"
#include "parts.hpp"
#include "pictures.hpp"

namespace heartline {
namespace {

constexpr double cardWidth = 440;

std::pair<std::string, Ink> headlineOf(const Play& play, const Units& units) {
  const RunState& state = play.session.state();
  if (play.mode == Mode::Endless) return {lengthText(units, metresRidden(play)), ink::teal};
  if (state.outcome == Outcome::OutOfLives) return {"Out of lives", ink::heart};
  if (state.outcome == Outcome::Stopped) return {"The cart stalled", ink::heart};
  const Chart& chart = play.session.chart();
  // Under rules 2 no run takes everything, so it is the moments that must be perfect.
  const bool flawless = hasJump(chart.rules)
                            ? !chart.marks.empty() && state.perfects == std::ssize(chart.marks)
                            : state.coins == countOf(chart, ObjectKind::Coin) &&
                                  state.stars == countOf(chart, ObjectKind::Star);
  if (state.hits == 0 && flawless) return {"Perfect ride!", ink::gold};
  return {"Finished!", ink::teal};
}

/// One line of the score.
struct Earning {
  std::string label;
  const char* name;  ///< In a sentence.
  int Points::*first;
  int Points::*second = nullptr;

  int of(const Points& points) const { return points.*first + (second ? points.*second : 0); }
};

std::vector<Earning> earningsOf(const Play& play) {
  const RunState& state = play.session.state();
  const auto tally = [&](const char* what, int count, ObjectKind kind) {
    return play.mode == Mode::Endless
               ? fmt::format("{}: {}", what, count)
               : fmt::format("{}: {} of {}", what, count, countOf(play.session.chart(), kind));
  };
  const Earning coins{tally("Coins", state.coins, ObjectKind::Coin), "coins", &Points::coins};
  const std::string stars = tally("Stars", state.stars, ObjectKind::Star);
  const Earning lives{"Lives left", "lives", &Points::lives};
  if (!hasJump(play.session.chart().rules))
    return {coins,
            {stars, "stars", &Points::stars},
            {"Hazards passed", "hazards passed", &Points::dodges},
            {"Late dodges", "late dodges", &Points::lateDodges},
            {"Hands up", "hands up", &Points::thrills},
            lives};
  const std::string rings =
      play.mode == Mode::Endless || countOf(play.session.chart(), ObjectKind::Ring) > 0
          ? tally("Rings", state.rings, ObjectKind::Ring) + ". "
          : "";
  return {coins,
          {tally("Gems", state.gems, ObjectKind::Gem), "gems", &Points::gems},
          {rings + stars, "rings and stars", &Points::rings, &Points::stars},
          {fmt::format("Moments: {} Perfect, {} Good", state.perfects, state.goods), "moments",
           &Points::moments},
          {"Hazards passed, and late dodges", "late dodges", &Points::dodges, &Points::lateDodges},
          {"Heartbeat", "the Heartbeat", &Points::heartbeat},
          lives};
}

void drawBreakdown(const Canvas& canvas, double y, const Play& play) {
  const Points& earned = play.session.earned();
  const std::vector<Earning> rows = earningsOf(play);
  const double pitch = rows.size() > 6 ? 24 : 26;
  int most = 1;
  for (const Earning& row : rows) most = std::max(most, row.of(earned));
  for (const Earning& row : rows) {
    const int points = row.of(earned);
    // Each stands on a bar of its own worth.
    const double reach = (cardWidth + 16) * points / most;
    if (reach > 1)
      canvas.plate({{pageMargin + cardWidth + 8 - reach, y - 11}, {reach, 22}}, Ink{0x33427e, 0.25},
                   {0x33427e});
    canvas.text({pageMargin, y}, row.label, Type::Body, ink::mist, Align::Left, 0.9,
                cardWidth - 100);
    canvas.text({pageMargin + cardWidth, y}, withCommas(points), Type::Body,
                ink::white.faded(points > 0 ? 1 : 0.4), Align::Right, 0.9);
    y += pitch;
  }
}

std::string marginOver(const Play& play) {
  const std::string rival = rivalOf(play).empty() ? "the ghost" : rivalOf(play);
  const std::int64_t lead = play.session.state().score - play.replay->wholeResult().score;
  if (lead == 0) return "Level with " + rival;
  return fmt::format("{} {} {}", withCommas(std::abs(lead)), lead > 0 ? "ahead of" : "behind",
                     rival);
}

/// What would raise the score most, a line at a time.
std::vector<std::string> adviceFor(const Play& play, const Verdict& verdict) {
  const RunState& state = play.session.state();
  const bool finished = state.outcome == Outcome::Finished;
  std::vector<std::string> lines;
  if (play.challenged && play.ghost) lines.push_back(marginOver(play));
  if (verdict.tour) {
    const int won = medalsFor(*verdict.tour, resultOf(state));
    if (!finished) {
      const double left = secondsOf(play.session.chart().lastTick - state.tick);
      lines.push_back(fmt::format("{:.0f} s short of the gate, and Bronze", std::ceil(left)));
    } else if (won < topMedal) {
      lines.push_back(fmt::format("{} more for {}",
                                  withCommas(verdict.tour->scores.at(won) - state.score),
                                  medalNames.at(won)));
    }
  }
  if (verdict.par && finished) {
    std::vector<Earning> rows = earningsOf(play);
    const auto missing = [&](const Earning& row) {
      return row.of(*verdict.par) - row.of(play.session.earned());
    };
    std::stable_sort(rows.begin(), rows.end(),
                     [&](auto& a, auto& b) { return missing(a) > missing(b); });
    for (const Earning& row : std::span(rows).first(2)) {
      if (missing(row) > 0)
        lines.push_back(fmt::format("{} under par in {}", withCommas(missing(row)), row.name));
    }
  }
  if (const auto late = play.mode == Mode::Scored ? latenessOf(play.session) : std::nullopt)
    lines.push_back(std::abs(*late) < 0.015
                        ? "Your moments were on time"
                        : fmt::format("Your moments were {:.0f} ms {}", 1000 * std::abs(*late),
                                      *late < 0 ? "early" : "late"));
  return lines;
}

/// Returns whether the player has clicked on the offer to practise.
bool drawAdvice(const Ui& ui, double foot, const Play& play, const Verdict& verdict) {
  constexpr double width = 330;
  constexpr double pitch = 28;
  const Canvas& canvas = ui.canvas;
  const std::vector<std::string> lines = adviceFor(play, verdict);
  const std::size_t hits = std::min<std::size_t>(play.session.hits().size(),
                                                 play.mode == Mode::Scored ? rules::lives : 0);
  const double height = pitch * static_cast<double>(lines.size()) + (hits > 0 ? 42 : 0);
  if (height == 0) return false;
  Vec2 at{canvas.size().x - 44 - width, foot - height};
  drawCard(canvas, {at - Vec2{20, 14}, {width + 40, height + 28}});
  for (const std::string& line : lines) {
    const bool leads = (verdict.tour != nullptr || play.challenged) && &line == lines.data();
    canvas.text(at + Vec2{0, pitch / 2}, line, Type::Body, leads ? ink::gold : ink::white,
                Align::Left, 1, width);
    at.y += pitch;
  }
  if (hits == 0) return false;
  const bool byNumber = ui.keys.device == Device::Keyboard;
  const std::array prompt{
      byNumber ? Canvas::Prompt{std::string("1 2 3").substr(0, 2 * hits - 1), "Practise that hit"}
               : Canvas::Prompt{ui.keys.of(Action::View), "Practise the first hit"}};
  canvas.prompts(at + Vec2{canvas.widthOf(prompt) / 2, 24}, prompt);
  return ui.menu.clicked({at, {width, 42}});
}

void drawHits(const Canvas& canvas, const Rect& strip, const Play& play) {
  const auto distanceAt = [&](int tick) { return cartAt(play.ride.motion, tick).distance; };
  drawProfile(canvas, strip, play.ride, 0, distanceAt(play.session.state().tick));
  const std::vector<Hit>& hits = play.session.hits();
  if (hits.empty())
    canvas.text(strip.at(0, 1) + Vec2{0, 24}, "Not a scratch.", Type::Small, ink::mist,
                Align::Left);
  double lastBadge = -HUGE_VAL;
  for (int i = 0; i < std::min<int>(rules::lives, static_cast<int>(hits.size())); ++i) {
    const double distance = distanceAt(hits[i].state.tick);
    const Vec2 mark = strip.at(distance / play.ride.curve.length(), 0);
    const Vec2 line = strip.at(0, 1) + Vec2{10, 22 + 23 * i};
    canvas.line(mark, mark + Vec2{0, strip.size.y}, 2, ink::heart);
    lastBadge = std::max(mark.x, lastBadge + 21);  // Hits close together stay legible.
    for (const Vec2& at : {Vec2{lastBadge, mark.y}, line}) {
      canvas.disc(at, 10, ink::heart);
      canvas.text(at, std::to_string(i + 1), Type::Small, ink::white, Align::Centre);
    }
    canvas.text(line + Vec2{18, 0},
                fmt::format("{:.0f} m: {}", play.metresBefore + distance,
                            explain(hits[i], play.session.inputs())),
                Type::Small, ink::white, Align::Left, 1, cardWidth - 30);
  }
}

std::string standingOf(const Play& play, const Verdict& verdict) {
  const std::string slowed = std::string(play.session.chart().noFail ? "No-fail. " : "") +
                             (play.assisted ? "Slowed. " : "");
  // A first try that ends early has beaten nothing.
  const bool finished = play.session.state().outcome == Outcome::Finished;
  if (verdict.newBest && (finished || verdict.previous)) return slowed + "New best!";
  return slowed + (verdict.previous ? "Best " + withCommas(verdict.previous->score) : "");
}

/// Down the right of the picture, as far as there is room.
void drawNews(const Canvas& canvas, double y, const Verdict& verdict) {
  constexpr std::size_t room = 7;
  std::vector<std::string> lines;
  for (const std::string& name : verdict.opened) lines.push_back("Now open: " + name);
  for (const std::string& name : verdict.achieved) lines.push_back("Challenge done: " + name);
  if (const std::size_t count = lines.size(); count > room) {
    lines.resize(room);
    lines.back() = fmt::format("And {} more", count - room + 1);
  }
  for (std::size_t i = 0; i < lines.size(); ++i, y += 44) {
    const bool opens = i < verdict.opened.size();
    const Vec2 size{std::min(340.0, canvas.widthOf(lines[i], Type::Body)) + 40, 38};
    const Vec2 centre{canvas.size().x - 24 - size.x / 2, y};
    canvas.plate({centre - size / 2.0, size}, opens ? Ink{0xffe873} : Ink{0x8ff0f4},
                 opens ? Ink{0xffa51e} : ink::teal);
    canvas.text(centre, lines[i], Type::Body, ink::night, Align::Centre, 1, 340);
  }
}

}  // namespace

Choice drawResults(const Ui& ui, const Play& play, const Verdict& verdict) {
  const Canvas& canvas = ui.canvas;
  const RunState& state = play.session.state();
  const double top = canvas.centre().y - 336;
  const auto at = [&](double y) { return Vec2{pageMargin, top + y}; };
  canvas.shade(pageMargin + cardWidth + 20);

  const auto [headline, colour] = headlineOf(play, canvas.units);
  canvas.text(at(14),
              play.mode == Mode::Endless ? "Endless, seed " + seedText(seedOf(play))
                                         : play.ride.course.name,
              Type::Body, ink::mist, Align::Left, 1, cardWidth);
  canvas.plate({{-10, top + 39}, {34, 30}}, colour);
  canvas.text(at(54), headline, Type::Title, colour, Align::Left, 0.8, cardWidth);
  canvas.text(at(114), withCommas(state.score), Type::Huge, ink::white, Align::Left, 0.56, 270);
  canvas.text(at(130) + Vec2{cardWidth, 0}, standingOf(play, verdict), Type::Body, ink::gold,
              Align::Right, 1, 160);
  drawBreakdown(canvas, top + 178, play);
  if (verdict.tour)
    drawMedalRow(canvas, {at(334), {cardWidth, 44}}, *verdict.tour,
                 medalsFor(*verdict.tour, resultOf(state)));
  drawHits(canvas, {at(verdict.tour ? 402 : 360), {cardWidth, verdict.tour ? 50 : 90}}, play);

  drawNews(canvas, top + 24, verdict);
  if (drawAdvice(ui, top + 646, play, verdict)) return Choice::Practise;

  const std::span<const Offer> offers = verdict.offers;
  const std::size_t inFirstRow = (offers.size() + 1) / 2;
  const Rect row{at(556), {cardWidth, 48}};
  const Choice first = drawOffers(ui.menu, row, offers.first(inFirstRow));
  const Choice second = drawOffers(ui.menu, row.below(1), offers.subspan(inFirstRow));
  return ui.menu.input().back ? Choice::Back : std::max(first, second);
}

void drawPhotoFrame(const Canvas& canvas, const Play& play, const std::string& date) {
  constexpr double border = 16;
  constexpr double foot = 76;
  constexpr Ink paper{0xfffaf0};
  const Vec2 size = canvas.size();
  canvas.panel({{0, 0}, {size.x, border}}, paper, 0);
  for (const double x : {0.0, size.x - border}) canvas.panel({{x, 0}, {border, size.y}}, paper, 0);
  canvas.panel({{0, size.y - foot}, {size.x, foot}}, paper, 0);
  const double y = size.y - foot / 2;
  canvas.heart({48, y}, 18, ink::heart, true);
  canvas.text({80, y}, play.ride.course.name, Type::Figure, ink::night, Align::Left, 1, size.x / 2);
  canvas.text({size.x - 32, y},
              fmt::format("{} points  ·  {}",
                          scoreText({play.session.state().score, 0, play.assisted}), date),
              Type::Body, ink::night.faded(0.7), Align::Right);
}

}  // namespace heartline
