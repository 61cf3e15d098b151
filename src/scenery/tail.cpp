#include "tail.hpp"

#include <algorithm>
#include <array>

#include "car.hpp"
#include "car_paints.hpp"

namespace heartline {
namespace {

constexpr double transomRake = 0.2;  // Radians by which it leans forwards, and so faces the camera.

/// On the flat end of the deck, about the tail lamp.
Pen onTransom(const Pen& pen) {
  return pen.moved(carTailLamp).turned(-transomRake, xAxis);
}

/// It swells over each jet, carries the nose's stripe between them, and ends in a dark panel.
void drawDeck(const Pen& pen, bool plain) {
  enum class Coat { Lacquer, Stripe, Sill };
  struct Edge {
    Vec2 place;  ///< From the tail lamp.
    double tone;
    Coat coat = Coat::Lacquer;
  };
  // The right half of the transom, from the keel up.
  static constexpr std::array<Edge, 9> half{{{{0.34, -0.25}, 0.3},
                                             {{0.63, -0.19}, 0.45},
                                             {{0.73, 0.02}, 0.75},
                                             {{0.65, 0.2}, 1},
                                             {{0.45, 0.27}, 1},
                                             {{0.24, 0.25}, 0.88},
                                             {{0.1, 0.25}, 1},
                                             {{0.1, 0.25}, 1, Coat::Stripe},
                                             {{0.03, 0.255}, 1, Coat::Stripe}}};
  enum class Band { Body, Trim, Panel };
  struct Hoop {
    double back;
    Vec2 size;
    double inset;
    Band band = Band::Body;
  };
  static constexpr std::array<Hoop, 9> hoops{{{-0.6, {0.84, 0.7}, 0},
                                              {-0.52, {0.95, 0.98}, 0},
                                              {-0.3, {1, 1.07}, 0},
                                              {-0.06, {1, 1}, 0},
                                              {0.03, {1, 1}, 0.035},
                                              {0.03, {1, 1}, 0.06},
                                              {0.03, {1, 1}, 0.06, Band::Panel},
                                              {-0.01, {1, 1}, 0.08, Band::Panel},
                                              {-0.01, {0, 0}, 0, Band::Panel}}};
  constexpr int count = half.size();
  drawRounded(onTransom(pen), !plain, hoops.size(), 2 * count, [&](int row, int side) {
    const Edge& edge = half.at(std::min(side, 2 * count - 1 - side));
    const Hoop& hoop = hoops.at(row);
    const Vec2 place = edge.place * (hoop.size - hoop.inset / Vec2{0.73, 0.26});
    const Paint body = edge.coat == Coat::Stripe ? carCream() : carLacquer(edge.tone);
    // It runs level, and not square to the transom.
    return Corner{{side < count ? place.x : -place.x, place.y - transomRake * hoop.back, hoop.back},
                  hoop.band == Band::Panel ? Paint{rgb(0x141c40), 0.3, 0.4} : body};
  });
}

/// The air goes in here, beside the rider. It faces -y.
void drawIntake(const Pen& pen, bool plain) {
  if (plain)
    return pen.vase({{0.2, -1.05, carLacquer()},
                     {0.238, -0.88, carLacquer()},
                     {0.238, -0.88, carCream()},
                     {0.245, -0.76, carCream()},
                     {0.245, -0.76, carNavy()},
                     {0.22, -0.6, carNavy()}},
                    10);
  pen.vase({{0, -1.12, carChrome()},
            {0.05, -1.05, carChrome()},
            {0.07, -0.96, carChrome()},
            {0.07, -0.96, carSteel().dimmed(0.3)},
            {0.16, -0.96, carSteel()},
            {0.16, -1.06, carSteel()},
            {0.16, -1.06, carChrome()},
            {0.185, -1.08, carChrome()},
            {0.215, -1, carChrome()},
            {0.215, -1, carLacquer()},
            {0.238, -0.88, carLacquer()},
            {0.238, -0.88, carCream()},
            {0.245, -0.76, carCream()},
            {0.245, -0.76, carNavy()},
            {0.22, -0.6, carNavy()}},
           32);
}

/// Its lip is at the pen's origin, and faces +y.
void drawNozzle(const Pen& pen, bool plain) {
  const Paint brass = chromePaint(rgb(0xffc860), 0.2);
  const Paint ember{rgb(0x1860f0), 1};
  pen.vase({{0.185, -0.2, carSteel()},
            {0.175, -0.05, carSteel()},
            {0.175, -0.05, brass},
            {0.165, 0, brass},
            {0.13, 0, brass},
            {0.13, 0, ember},
            {0, -0.03, {rgb(0xc0ffff), 1}}},
           plain ? 12 : 28);
}

}  // namespace

void drawTail(const Pen& pen, bool plain) {
  drawDeck(pen, plain);
  drawHeartBoss(onTransom(pen).scaled({0.185, 0.165, 0.14}), {rgb(0xe00030), 1}, {rgb(0xff5070), 1},
                !plain);
  for (const double side : {-1.0, 1.0}) {
    const Pen jet = pen.moved(carJet * Vec3{side, 1, 1}).turned(pi / 2, xAxis);
    drawIntake(jet, plain);
    drawNozzle(jet, plain);
  }
}

}  // namespace heartline
