#include "cast.hpp"

#include "heartline/scenery/actors.hpp"
#include "heartline/scenery/land.hpp"

namespace heartline {

void drawActors(Mesh& car, Mesh& mesh, const Scene& scene, const Site& site,
                const Horizon& horizon) {
  const double distance = cartAt(scene.ride.motion, scene.moment).distance;
  const double openness = scene.ride.width.opennessAt(distance);
  const Frame cart = frameAt(scene.ride.track, distance);
  mesh.reset(cart.position);
  const Pen world(mesh);

  car.reset(cart.position);
  if (scene.withCart) drawTrain(Pen(car), scene, !site.preset.perPixel());
  if (scene.ghost && !scene.view.frontSeat) drawGhost(world.in(cart), *scene.ghost, openness);
  if (!scene.bare) drawObjects(world, scene, site.theme, site.preset.perPixel());
  if (scene.drafting) return;
  drawEffects(world, scene, site.theme);

  drawSkimSpray(world, site, scene);
  drawAvalanches(world, site, scene);
  const double range = site.preset.viewRange;
  const Vec2 eye = planOf(scene.camera.frame.position);
  site.landmarkGrid.forEachNear(eye, range, [&](std::size_t i) {
    const Vec3 middle = site.landmarks[i].base.offset(0, 34);
    if (glm::distance(planOf(middle), eye) < range &&
        horizon.sees(uprightBox(middle, {28, 34, 28})))
      drawLandmarkMotion(world, site.theme, site.landmarks[i], scene.moment.clock);
  });
}

void drawVisitor(Mesh& giant, Mesh& mesh, const Scene& scene, const Site& site,
                 const Horizon& horizon) {
  giant.reset(mesh.origin);

  const Visit* visit = visitAt(site.visits, scene.moment.tick);
  if (visit == nullptr || scene.drafting || scene.view.reducedMotion) return;
  const GiantPose pose = giantPoseOf(*visit, site.ride, site.theme.build, scene.moment.tick);
  const auto shows = [&](const Ball& ball) {
    return horizon.sees(uprightBox(ball.middle, Vec3{ball.radius + 3}));
  };
  // Its shadow goes before it.
  if (site.preset.perPixel() || std::ranges::any_of(roomOfGiant(pose, site.theme.build), shows))
    drawGiant(giant, Pen(mesh), site, pose, scene);
}

Vec3 underCarOf(const Scene& scene) {
  const double distance = cartAt(scene.ride.motion, scene.moment).distance;
  const Pose& pose = scene.moment.pose;
  return frameAt(scene.ride.track, distance)
      .offset(pose.lateral * scene.ride.width.opennessAt(distance), -0.2 - 0.8 * pose.lift);
}

}  // namespace heartline
