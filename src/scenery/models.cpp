#include "models.hpp"

#include <array>

#include "actor_shapes.hpp"
#include "beam.hpp"
#include "guards.hpp"
#include "hazard_parts.hpp"
#include "hurdle.hpp"
#include "pickup_models.hpp"
#include "runaway.hpp"
#include "sweeper.hpp"

namespace heartline {

Paint marking() {
  return {rgb(0xffffff), 0.85};
}

Paint colourOf(ObjectKind kind) {
  const ObjectTraits& traits = traitsOf(kind);
  return {rgb(traits.colour), traits.answer == Answer::RaiseHands ? 1 : 0.78};
}

void drawModel(const Pen& pen, ObjectKind kind, const Stance& stance) {
  const int variety = stance.detailed ? static_cast<int>(stance.build) : plainHazard;
  const Paint paint{colourOf(kind).colour, stance.build == Build::Lit ? 0.32 : 0.25};
  const Pen swung = pen.moved({stance.swing, 0, 0});
  if (stance.tall && blocksLanes(kind))
    drawStaff(swung, kind == ObjectKind::Barrier ? 0.7 * handOf(stance) : 0, paint, variety);
  switch (kind) {
    case ObjectKind::Barrier: return drawGuard(pen, stance, paint);
    case ObjectKind::Beam: return drawBeam(pen, stance, variety, paint);
    case ObjectKind::Sweeper: return drawSweeper(pen, stance, paint);
    case ObjectKind::Hurdle: return drawHurdle(pen, stance, variety, paint);
    case ObjectKind::Hole:
    case ObjectKind::Gap: return drawSign(pen, stance);
    case ObjectKind::Runaway: return drawRunaway(pen, stance, paint);
    case ObjectKind::Coin: return drawCoin(pen, stance);
    case ObjectKind::Star: return pen.place(madeOnce(makeStar));
    case ObjectKind::Shield: return pen.place(madeOnce(makeShield));
    case ObjectKind::Magnet: return pen.place(madeOnce(makeMagnet));
    case ObjectKind::Ring: return drawRing(pen, stance);
    case ObjectKind::Gem: return pen.place(madeOnce(makeGem));
  }
}

}  // namespace heartline
