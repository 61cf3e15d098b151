// Somebody who sees the car off from the station, and is near enough to need a face.
#include <array>

#include "actor_shapes.hpp"
#include "car.hpp"
#include "prop_models.hpp"

namespace heartline {

void drawGuest(const Pen& pen, const Theme& theme, Random& random, int sides, int turn) {
  constexpr std::array faces{RiderFace::Whoop, RiderFace::Laugh, RiderFace::Grin, RiderFace::Wink};
  const Pen guest = pen.scaled(random.between(1.15, 1.4)).turned(pi / 2, yAxis).moved(0.33 * yAxis);

  const Paint boots{theme.accent(random.below(8)), 0.3};
  drawRider(guest,
            {.arms = {turn % 3 == 0 ? 1 : 0, 1},
             .lean = random.between(-0.2, 0.2),
             .wind = 0.05,
             .clock = random.between(0, 9),
             .face = faces.at(random.below(faces.size())),
             .plain = true,
             .legs = true,
             .kind = static_cast<RiderKind>(1 + (turn + turn / 4) % 4),
             .reaching = turn % 3 == 1 ? 1.0 : 0.0},
            boots);
  const Paint deck{rgb(0xd0a068), Grain::Wood};
  guest.moved({0, -0.32, 0.2})
      .vase({{0.5, 0, deck}, {0, 0.005, deck.dimmed(0.15)}}, 10);  // Its shadow.
  if (!random.chance(0.4)) return;
  const Paint balloon{theme.accent(random.below(8)), 0.5, 1};
  guest.tube({0.2, 0.4, 0.3}, {0.3, 1.6, 0.5}, 0.01, Colour{1});
  drawEgg(guest, {0.3, 1.82, 0.5}, {0.22, 0.27, 0.22}, balloon, 2 * sides);
}

}  // namespace heartline
