#include <algorithm>
#include <cmath>

#include "heartline/course/random.hpp"
#include "heartline/scenery/actors.hpp"
#include "heartline/track/measures.hpp"
#include "structure.hpp"

namespace heartline {
namespace {

/// From the wheels, under heavy g or hard braking and just after a hit.
void drawSparks(const Pen& world, const Scene& scene, const CartState& cart) {
  const Moment& moment = scene.moment;
  const double normal = feltForce(scene.ride.track, cart, scene.ride.course.physics.gravity).normal;
  const double scrape =
      moment.hurtAt ? 1 - glm::smoothstep(0.2, 0.7, moment.secondsSince(*moment.hurtAt)) : 0;
  const double strength = std::max({glm::smoothstep(2.6, 3.8, normal),
                                    glm::smoothstep(7.0, 10.0, -cart.acceleration), scrape}) *
                          glm::smoothstep(3.0, 8.0, cart.velocity);
  const Pen pen = world.in(frameAt(scene.ride.track, cart.distance));
  for (int spark = 0; spark < static_cast<int>(22 * strength); ++spark) {
    const double lives = 3.5 * moment.clock + 0.37 * spark;
    const double age = glm::fract(lives);
    Random random = Random::at(spark, static_cast<int>(lives), 41);
    const double side = spark % 2 == 0 ? -1 : 1;
    const Vec3 flight{side * random.between(-0.3, 0.8), random.between(0.2, 1),
                      random.between(1.4, 2.6)};
    const Vec3 wheel{side * gauge::rail(scene.ride.width.opennessAt(cart.distance)), 0.05, 0.7};
    pen.streak(wheel + (age + 0.22) * flight, wheel + age * flight, 0.04 * xAxis,
               (1 - age) * rgb(0xffcf70));
  }
}

/// Fixed beside the track and well away from the middle of the picture, so they hide nothing.
void drawStreaks(const Pen& world, const Scene& scene, const CartState& cart) {
  constexpr double spacing = 1.3;
  constexpr double reach = 22;
  const double strength = glm::smoothstep(20.0, 29.0, cart.velocity);
  if (strength == 0) return;
  const Pen pen = world.in(scene.camera.frame);
  for (auto i = static_cast<int>(cart.distance / spacing); i * spacing < cart.distance + reach;
       ++i) {
    const Vec2 way = aroundCircle(Random(i).unit());
    const double ahead = 3 + i * spacing - cart.distance;
    const Vec3 middle{way * Vec2{7, 4.6}, -ahead};
    pen.streak(middle + 2.2 * zAxis, middle - 2.2 * zAxis, 0.035 * Vec3{-way.y, way.x, 0},
               Colour{0.3} * strength * (1 - glm::smoothstep(8.0, reach, ahead)));
  }
}

/// Snow, dust or fireflies, in a box of air that wraps round the camera.
void drawMotes(const Pen& world, const Scene& scene, const Theme& theme) {
  constexpr double box = 36;
  const Vec3 middle = scene.camera.frame.offset(0, 0, box / 2);
  Random random(43);
  for (int mote = 0; mote < theme.moteCount; ++mote) {
    const Vec3 home = box * Vec3{random.unit(), random.unit(), random.unit()};
    const Vec3 drifted = home + scene.moment.clock * Vec3{0.7, -1.1, 0.3} +
                         0.5 * std::sin(scene.moment.clock + mote);
    const Vec3 offset = glm::mod(drifted - middle, box) - box / 2;
    const double shown = 1 - glm::smoothstep(0.35 * box, 0.5 * box, glm::length(offset));
    if (shown > 0) world.halo(middle + offset, 0.13, shown * theme.motes);
  }
}

void drawConfetti(const Pen& pen, const Theme& theme, double seconds) {
  Random random(44);
  for (int scrap = 0; scrap < 90; ++scrap) {
    const Vec3 thrown{random.between(-6, 6), random.between(4, 9), random.between(-12, 1)};
    const Vec3 place = thrown * (1 - std::exp(-4 * seconds)) - 1.5 * seconds * yAxis;
    const Pen paper = pen.moved(place)
                          .turned(5 * seconds + scrap, glm::normalize(thrown))
                          .scaled(0.12 * (1 - glm::smoothstep(3.0, 4.0, seconds)));
    paper.face({{-1, 0, 0}, {1, 0, 0}, {0, 1.5, 1}}, {theme.accent(scrap), 0.8});
    paper.face({{1, 0, 0}, {-1, 0, 0}, {0, 1.5, 1}}, {theme.accent(scrap), 0.6});
  }
}

}  // namespace

void drawEffects(const Pen& world, const Scene& scene, const Theme& theme) {
  const Moment& moment = scene.moment;
  const CartState cart = cartAt(scene.ride.motion, moment);
  drawSparks(world, scene, cart);
  if (scene.view.reducedMotion) return;
  if (!scene.keepPassed && !scene.bare) drawStreaks(world, scene, cart);
  drawMotes(world, scene, theme);
  if (moment.state.outcome == Outcome::Finished && moment.overFor < 4)
    drawConfetti(world.in(frameAt(scene.ride.track, cart.distance)), theme, moment.overFor);
}

}  // namespace heartline
