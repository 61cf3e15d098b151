#include "cast.hpp"

#include <algorithm>

#include "heartline/scenery/actors.hpp"
#include "heartline/scenery/land.hpp"
#include "heartline/scenery/wildlife.hpp"

namespace heartline {

namespace {

void drawLandmarksInView(const Pen& world, const Scene& scene, const Site& site,
                         const Horizon& horizon) {
  const double range = site.preset.viewRange;
  const Vec2 eye = planOf(scene.camera.frame.position);
  site.landmarkGrid.forEachNear(eye, range, [&](std::size_t i) {
    const Vec3 middle = site.landmarks[i].base.offset(0, 34);
    if (glm::distance(planOf(middle), eye) < range &&
        horizon.sees(uprightBox(middle, {28, 34, 28})))
      drawLandmarkMotion(world, site.theme, site.landmarks[i], scene.moment.clock,
                         glm::distance(planOf(middle), eye) < 3 * site.preset.nearRange
                             ? Detail::Near
                             : Detail::Far);
  });
}

bool isInView(const GiantPose& pose, Build build, const Horizon& horizon) {
  return std::ranges::any_of(roomOfGiant(pose, build), [&](const Ball& ball) {
    return horizon.sees(uprightBox(ball.middle, Vec3{ball.radius + 3}));
  });
}

}  // namespace

Cast::Cast() {
  for (Mesh& each : meshes_) each.instanced = true;
  mesh(Role::Objects).vertices.reserve(40'000);
  mesh(Role::Objects).indices.reserve(60'000);
}

void Cast::update(const Scene& scene, const Site& site, const Horizon& horizon,
                  const std::optional<Thrift>& thrift) {
  const double distance = cartAt(scene.ride.motion, scene.moment).distance;
  const Frame cart = frameAt(scene.ride.track, distance);
  for (Mesh& each : meshes_) each.reset(cart.position);
  const Pen world(mesh(Role::Objects));

  const bool fine = site.preset.perPixel() && (!thrift || scene.rig != Rig::Chase);
  const std::optional<GiantPose> giant = giantIn(scene, site);
  if (scene.withCart)
    drawTrain(Pen(mesh(Role::Train)), scene, !fine,
              giant ? std::optional(giant->head.position) : std::nullopt);
  if (scene.ghost && !scene.view.frontSeat)
    drawGhost(world.in(cart), *scene.ghost, scene.ride.width.opennessAt(distance));
  if (!scene.bare) drawObjects(world, scene, site.theme, fine);
  if (!scene.drafting) {
    drawEffects(world, scene, site.theme, site.preset.perPixel());
    drawSkimSpray(world, site, scene);
    drawAvalanches(world, site, scene);
    drawSwimmers(Pen(mesh(Role::Beasts)), world, site, scene);
    drawHerds(Pen(mesh(Role::Beasts)), world, site, scene);
    drawFlocks(Pen(mesh(Role::Beasts)), site, scene);
    drawLandmarksInView(Pen(mesh(Role::Landmarks)), scene, site, horizon);
    // Its shadow may be in view before it is.
    if (giant && (site.preset.perPixel() || isInView(*giant, site.theme.build, horizon)))
      drawGiant(mesh(Role::Beasts), world, site, *giant, scene);
  }
  for (std::size_t i = 0; i < meshes_.size(); ++i) {
    if (thrift) standIns_.fit(meshes_.at(i), horizon, *thrift);
    sent_.at(i).upload(meshes_.at(i), horizon.eye());
  }
}

Vec3 underCarOf(const Scene& scene) {
  const double distance = cartAt(scene.ride.motion, scene.moment).distance;
  const Pose& pose = scene.moment.pose;
  return frameAt(scene.ride.track, distance)
      .offset(pose.lateral * scene.ride.width.opennessAt(distance), -0.2 - 0.8 * pose.lift);
}

}  // namespace heartline
