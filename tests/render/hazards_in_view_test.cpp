// Renders each hazard of each shipped ride through its warning time, with the cart and without.
#include <memory>

#include "heartline/app/window.hpp"
#include "heartline/design/generate.hpp"
#include "heartline/files/rides.hpp"
#include "heartline/files/theme_file.hpp"
#include "heartline/modes/party.hpp"
#include "heartline/render/renderer.hpp"
#include "support/catch.hpp"
#include "support/support.hpp"

namespace heartline {
namespace {

constexpr glm::ivec2 closeUp{24, 24};

class Lens {
 public:
  Lens(const Ride& ride, Quality quality)
      : ride_(ride), alone_(stripped(chartOf(ride), false)), renderer_(quality) {
    renderer_.show(std::make_unique<Park>(bake(test::straightCourse(10, 10)),
                                          loadTheme(ride.course.theme), quality),
                   false);
  }

  /// The share of the hazard's pixels in that lane that keep their colour with the cart there.
  double shareInView(const ChartObject& hazard, int lane, Moment moment,
                     std::vector<CarAhead> train) {
    const std::vector<std::optional<int>> untouched(1);
    moment.touchedAt = untouched;
    for (CarAhead& car : train) car.moment.touchedAt = untouched;
    const double leading = train.empty() ? moment.tick : train.back().moment.tick;
    alone_.objects = {hazard};
    const Chart empty;
    // From the player's own eye, but zoomed in, so that a far hazard has as many pixels as a near.
    const Frame eye =
        (train.empty() ? playerCamera(ride_, moment) : trainCamera(ride_, moment)).frame;
    // The picture takes in all of a low hazard, and none of the tint on the lane before it.
    const double height = std::max(0.7, traitsOf(hazard.kind).body.middle());
    const Vec3 target = frameAt(ride_.track, placeOf(objectAt(ride_.course, hazard.source),
                                                     secondsOf(hazard.enter - leading)))
                            .offset(1.5 * lane, height);
    const auto mayHide = [&](const CarAhead& car) {
      return mayMeetCart(eye.position, target, car.moment);
    };
    if (!mayHide({moment, {}}) && std::none_of(train.begin(), train.end(), mayHide)) return 1;
    Camera camera = cameraLookingAt(eye.position, target, eye.up);
    camera.fieldOfView = 2 * std::atan(0.6 / glm::distance(eye.position, target));
    const auto picture = [&](const Chart& chart, bool withCart) {
      renderer_.draw({.ride = ride_,
                      .chart = chart,
                      .moment = moment,
                      .camera = camera,
                      .cartColour = {0, 1, 0},
                      .drafting = true,
                      .withCart = withCart,
                      .train = train},
                     closeUp);
      return readPixels(closeUp);
    };
    const auto background = picture(empty, false);
    const auto clear = picture(alone_, false);
    const auto seen = picture(alone_, true);
    double pixels = 0;
    double kept = 0;
    for (std::size_t i = 0; i < clear.size(); i += 3) {
      if (apart(clear, background, i) == 0) continue;
      ++pixels;
      kept += apart(clear, seen, i) < 64 ? 1 : 0;
    }
    pictured += static_cast<int>(pixels > 0);
    return pixels > 0 ? kept / pixels : 1;
  }

  int pictured = 0;

 private:
  static int apart(const std::vector<std::uint8_t>& a, const std::vector<std::uint8_t>& b,
                   std::size_t i) {
    return std::max(
        {std::abs(a[i] - b[i]), std::abs(a[i + 1] - b[i + 1]), std::abs(a[i + 2] - b[i + 2])});
  }

  /// Saves rendering what is nowhere near: the box is well over the car and rider's size.
  bool mayMeetCart(const Vec3& eye, const Vec3& target, const Moment& moment) const {
    const Frame cart = frameAt(ride_.track, cartAt(ride_.motion, moment).distance);
    return crosses(
        boxIn(cart, moment.pose.lateral, 2, -0.3,
              2.1 + 0.6 * moment.pose.arms + 1.1 * moment.pose.lift + 0.6 * moment.pose.stretch,
              2.4),
        eye, target);
  }

  const Ride& ride_;
  Chart alone_;
  Renderer renderer_;
};

/// The cars ahead of that one, in all lanes and with some in the air.
std::vector<CarAhead> trainBefore(const Ride& ride, const Moment& last, int cars, int turn) {
  std::vector<CarAhead> train;
  for (int seat = 1; seat < cars; ++seat) {
    Moment moment;
    moment.tick = tickAt(ride.motion, cartAt(ride.motion, last).distance + seat * carPitch);
    moment.pose.lateral = moment.pose.trail = 1.5 * ((turn / seat + seat) % 3 - 1);
    moment.pose.lift = moment.pose.arms = (turn + seat) % 2;
    train.push_back({moment, {0, 1, 0}, {static_cast<RiderKind>(seat)}});
  }
  return train;
}

/// Each hazard is seen from each lane at four moments, which move on from one hazard to the next.
void checkHazardsInView(const Ride& ride, Quality quality, int cars = 1) {
  Lens lens(ride, quality);
  const double warning = requiredWarning(ride.course.difficulty) * ticksPerSecond;
  std::pair least{1.0, 0};
  int turn = 0;
  for (const ChartObject& hazard : stripped(chartOf(ride), false).objects) {
    for (int sample = 0; sample < 12; ++sample, ++turn) {
      const int quarter = sample / 3;
      Moment moment;
      const int warned = cars > 1 ? tickOfFirstCar(ride.motion, hazard.enter, cars) : hazard.enter;
      moment.tick =
          std::lerp(1.0 * hazard.enter, warned - warning, (quarter + (1 + turn % 5) / 5.0) / 4);
      moment.pose.lateral = moment.pose.trail = 1.5 * (sample % 3 - 1);
      moment.pose.arms = turn / 2 % 2;
      if (hasJump(ride.course.rules) && turn / 2 % 2 == 1) {
        // On the way up, at the top, or on the way down, with the camera a little behind.
        const int phase = turn / 4 % 5;
        moment.pose.lift = std::array{0.3, 0.8, 1.0, 0.7, 0.2}.at(phase);
        moment.pose.rise = std::array{0.0, 0.3, 0.9, 0.9, 0.6}.at(phase);
        moment.pose.stretch = phase == 0 ? 0.7 : 0;
      }
      for (const int lane : everyLane) {
        if (hazard.lanes.has(lane))
          least = std::min(
              least, {lens.shareInView(hazard, lane, moment, trainBefore(ride, moment, cars, turn)),
                      hazard.source});
      }
    }
  }
  CAPTURE(ride.course.name, quality, objectAt(ride.course, least.second).at);
  CHECK(least.first > 0.95);
  CHECK(lens.pictured > 20);
}

}  // namespace

TEST_CASE("The car and rider never hide a hazard, on any shipped ride and in any lane") {
  const Window window(closeUp, Window::Kind::Offscreen);
  for (const std::string& id : shippedRideIds())
    checkHazardsInView(loadRide(id).ride, Quality::Low);
}

TEST_CASE("Nor do they under rules 1, with its raised hands") {
  const Window window(closeUp, Window::Kind::Offscreen);
  checkHazardsInView(generateRide(3, 3, 1), Quality::Low);
}

TEST_CASE("No car of a train hides a hazard from another, from the first one's warning on") {
  const Window window(closeUp, Window::Kind::Offscreen);
  for (const char* id : {"first-drop", "sidewinder", "switchback", "heartline"})
    checkHazardsInView(loadRide(id).ride, Quality::Low, mostPlayers);
}

}  // namespace heartline
