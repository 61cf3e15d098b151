#include "heartline/render/renderer.hpp"

#include <algorithm>
#include <array>
#include <climits>
#include <optional>
#include <span>
#include <utility>

#include <glsl.h>

#include "blinkers.hpp"
#include "film.hpp"
#include "glass.hpp"
#include "grains.hpp"
#include "heartline/platform/fill_threads.hpp"
#include "heartline/platform/job.hpp"
#include "heartline/platform/memory.hpp"
#include "heartline/render/dimmer.hpp"
#include "heartline/scenery/frustum.hpp"
#include "heartline/scenery/land.hpp"
#include "lakes.hpp"
#include "shade.hpp"
#include "sky_pass.hpp"
#include "sprite_sheet.hpp"
#include "surroundings.hpp"
#include "troupe.hpp"
#include "tubes.hpp"

namespace heartline {

struct Renderer::Parts : Workbench {
  bool sparing = software && !high;
  /// Until the first frame has used every program.
  std::unique_ptr<FreshPages> freshPages = sparing ? std::make_unique<FreshPages>() : nullptr;
  int shadeStepsDue = 0;
  double perViewRange = 1 / (preset.viewRange - 0.4 * chunkSize);
  int samples = software ? 1 : preset.samples;
  /// They are painted while the programs compile.
  Job<Painting> painting{[fine = high && !software] { return paintSprites(fine); }};
  Program plain{glsl::worldVert, glsl::bakedFrag, "", glsl::airVert};
  Program ground = surfaces(high ? "" : "#define SHADED\n");
  Tubes tubes{high};
  Troupe troupe{*this};
  /// For the meshes that have rock, walls of ice or masonry. On high, only ice needs it.
  Program patterned = surfaces(high ? "#define ICY\n" : "#define BANDED\n");

  const Program& standing = high ? ground : plain;

  Lakes lakes{software};
  Lights lights{};
  SkyPass sky{};
  Program country{glsl::vistaVert, glsl::vistaFrag};
  Blinkers blinkers{};
  Dimmer dimmer{};
  double secondsUndrawn = 0;
  GlName grains = makeGrains(software, !high);
  SpriteSheet sprites{painting.take(), software};
  FillThreads fillThreads{};
  std::optional<Shade> shade{};
  std::optional<Surroundings> surroundings{};
  std::optional<Film> film{};
  std::optional<SmoothTarget> target{};

  /// The next park and the last. A little of each is sent or freed with every frame.
  std::unique_ptr<World> queued{};
  std::unique_ptr<World> retired{};

  const Cast& cast = troupe.cast();

  GpuMesh guides{};
  std::vector<const GpuMesh*> glowing{};  ///< All that may hold lights and lamps.

  Program surfaces(const char* defines) const {
    return {glsl::worldVert, high ? glsl::litFrag : glsl::bakedFrag, lightDefines() + defines,
            glsl::airVert};
  }

  /// For what the sun's shadows do not fall on.
  const Program& unshaded(const GpuMesh& mesh, const Vec3& eye) const {
    return !high && mesh.banded() && gapTo(mesh, eye) < 110 ? patterned : plain;
  }

  const Program& shaded(const GpuMesh& mesh) const {
    return high && mesh.icy() ? patterned : ground;
  }

  void restartShadows() {
    if (shade) shade->restart(theme());
    if (shadows) shadows->restart();
  }

  void bakeShade(const Shot& shot, int steps) {
    if (!shade || shot.scene.drafting) return;
    // Even where there is none its programs are warmed up, for the next leg.
    if (!Shade::fallsIn(theme())) steps = 0;
    shade->update(*world, shot.frustum.eye(), speck ? std::max(steps, Shade::stepsPerTile) : steps);
  }

  /// After the picture, since ground that is drawn in the same frame would wait for the tile.
  void bakeShadeAhead(const Shot& shot) {
    if (!shade) return;
    glDisable(GL_DEPTH_TEST);
    bakeShade(shot, 1);
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    glViewport(0, 0, shot.size.x, shot.size.y);
  }

  void drawIntoPicture(const glm::ivec2& size) const {
    if (target)
      target->drawInto();
    else
      glBindFramebuffer(GL_FRAMEBUFFER, 0);
    glViewport(0, 0, size.x, size.y);
    glEnable(GL_CULL_FACE);
  }

  /// What pops up in the HUD adds to the flashes behind it, so it goes under the dimmer. A menu
  /// stands still, and is to be read.
  void finish(const Shot& shot, const std::function<void()>& drawOver) {
    // With no time since the last frame it is a still, which cannot flash.
    const double seconds = std::exchange(secondsUndrawn, 0);
    if (drawOver && !shot.scene.underMenu) drawOver();
    if (!shot.scene.drafting && (seconds > 0 || speck)) dimmer.apply(shot.size, seconds);
    if (drawOver && shot.scene.underMenu) drawOver();
  }

  /// What a menu will hide is made to fail the depth test. Not on high, whose blur would show it.
  void clearDepths(const Shot& shot) const {
    plain.use();  // The last one may lack a texture, which a driver checks even at a clear.
    glClear(GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
    if (high || shot.scene.covered <= 0) return;
    glScissor(0, 0, static_cast<int>(shot.scene.covered * shot.size.x), shot.size.y);
    glEnable(GL_SCISSOR_TEST);
    glClearDepth(0);
    glClear(GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
    glClearDepth(1);
    glDisable(GL_SCISSOR_TEST);
  }

  /// For passes that read what has been drawn. This thread waits for that, and lends its core.
  void awaiting(const std::function<void()>& passes) const {
    fillThreads.spreadOut();
    passes();
    fillThreads.standAside();
    startFilling();
  }

  void drawGround(const Horizon& view) {
    for (const GpuMesh* mesh : visible.ground) {
      const Vec2 apart =
          glm::max(glm::abs(planOf(mesh->origin() - view.eye())) - chunkSize / 2, 0.0);
      const bool inRange = high ? !isPlain(*mesh, view.eye(), 150)
                                : Shade::fallsIn(theme()) && glm::length(apart) < shade->range();
      const Program& program = inRange ? shaded(*mesh) : unshaded(*mesh, view.eye());
      program.use();

      draw(program, *mesh, view);
    }
  }

  void drawSprites(const Shot& shot, SpriteUse use, std::span<const GpuMesh* const> meshes,
                   const Horizon& view) {
    sprites.draw(use, theme(), [&](const Program& program) {
      begin(program, shot, use == SpriteUse::Clouds ? 0 : shot.perViewRange);
      lamps.set(program);
      const bool rooted = use == SpriteUse::Trees || use == SpriteUse::HardTrees;
      program.set("stir", rooted && !shot.scene.view.reducedMotion ? 1.0 : 0.0);
      program.set("clock", shot.scene.moment.clock);
      for (std::size_t i = 0; i < meshes.size(); ++i)
        draw(program, *meshes[use == SpriteUse::Trees ? meshes.size() - 1 - i : i], view,
             Batch::Sprites);
    });
  }

  /// Clouds, far country and trees. They come after the land, so only what shows is paid for.
  void drawPaintings(const Shot& shot) {
    if (software) drawSprites(shot, SpriteUse::HardTrees, visible.standing, shot.horizon);
    drawSprites(shot, SpriteUse::Clouds, std::array<const GpuMesh*, 1>{&world->heavens},
                Horizon::flat(shot.frustum.from(Vec3{0})));
    begin(country, shot, 0);
    counts.add(world->vista().draw(country, Hang(shot.horizon.dip())));
    if (!software) drawSprites(shot, SpriteUse::Trees, visible.standing, shot.horizon);
  }

  /// Spray, flame and smoke. They never cover a hazard or a pick-up.
  void drawVapours(const Shot& shot) {
    drawAroundMarks([&] {
      drawSprites(shot, SpriteUse::Vapours, std::array{&cast.gpu(Role::Objects).own()},
                  shot.horizon);
    });
  }

  void drawCast(const Shot& shot) {
    troupe.draw(*this, shot);
    beginSurfaces(standing, shot);
    draw(standing, cast.gpu(Role::Landmarks).own(), shot.horizon);
    drawMarked([&] { draw(standing, cast.gpu(Role::Objects).own(), shot.horizon); });
  }

  /// What fills most pixels goes first, front to back so that few hidden ones are shaded. A
  /// software renderer then fills those in while it is handed the many small triangles.
  void drawPark(const Shot& shot) {
    const Horizon& view = shot.horizon;
    beginSurfaces(ground, shot);
    ground.set("rushing", 1.0);
    if (shade) shade->bind(ground, view.eye());
    if (speck) speck->draw(Batch::Solids);
    beginSurfaces(patterned, shot);
    patterned.set("rushing", 1.0);
    if (speck) speck->draw(Batch::Solids);
    beginSurfaces(plain, shot);
    if (shot.scene.guides) draw(plain, guides, view);
    const auto drawStanding = [&](bool early) {
      for (const GpuMesh* mesh : visible.standing) {
        const bool close = glm::distance(mesh->bounds().centre, view.eye()) < 60;
        if ((close || (high && !software)) != early) continue;
        const Program& program =
            high && !isPlain(*mesh, view.eye(), 75) ? shaded(*mesh) : unshaded(*mesh, view.eye());
        program.use();

        draw(program, *mesh, view);
      }
    };
    drawStanding(true);
    drawGround(view);
    lakes.draw(*this, shot);
    startFilling();
    drawStanding(false);
  }

  void drawSolids(const Shot& shot) {
    if (!high) drawCast(shot);
    if (high && software) awaiting(glFinish);  // For the shadow maps.
    drawPark(shot);
    if (!shot.scene.drafting && !software) sky.drawBehind(*this, shot, plain, lights);
    if (!shot.scene.drafting) drawPaintings(shot);
    if (!high) return;
    // It is worked out at half the size, and would smudge what the player watches.
    if (!shot.scene.drafting)
      awaiting([&] { surroundings->apply(*target, shot.frustum, world->site(), shot.scene); });
    drawCast(shot);
    startFilling();
  }

  /// The track and the lamps in the water.
  void drawReflections(const Shot& shot) {
    const Vec3& eye = shot.frustum.eye();
    const double water = world->site().terrain.water();
    if (eye.y <= water) return;
    if (theme().night)
      lights.draw(*this, shot, glowing, eye, (sparing ? 1.6 : 1) * perViewRange, eye.y - water);
    if (high) tubes.drawMirrored(*this, shot, glowing);
  }

  void drawTubes(const Shot& shot) {
    tubes.draw(*this, shot, [&](const Program& program) {
      draw(program, cast.gpu(Role::Landmarks).own(), shot.horizon, Batch::Tubes);
      drawMarked([&] { draw(program, cast.gpu(Role::Objects).own(), shot.horizon, Batch::Tubes); });
      if (shot.scene.guides) draw(program, guides, shot.horizon, Batch::Tubes);
    });
  }

  /// Finds what is in view, and brings the shadows and the lamps up to date.
  void gather(const Shot& shot) {
    const Scene& scene = shot.scene;
    const Horizon& horizon = shot.horizon;
    troupe.pose(*this, shot, secondsUndrawn > 0);
    if (scene.guides) guides.upload(*scene.guides, GL_STREAM_DRAW);
    world->trim(horizon.eye());
    if (high)
      shadows->update(scene.drafting ? nullptr : &*world, cast.all(), scene.camera,
                      scene.rig == Rig::Chase ? 22 : 11, theme().toSun(), counts);
    visible.ground.clear();
    visible.standing.clear();
    if (!scene.drafting) {
      // A lamp close by may be out of view and still light it.
      world->gather(
          horizon.eye(), preset.viewRange,
          [&](const Box& bounds) {
            return glm::distance(bounds.centre, horizon.eye()) < 60 || horizon.sees(bounds);
          },
          visible, zoomOf(scene.camera), high && software ? sparedDetail : 1);
    }
    glowing = visible.standing;
    for (const Role role : {Role::Objects, Role::Landmarks})
      glowing.push_back(&cast.gpu(role).own());
    lamps.choose(glowing, scene.camera.frame, preset.lamps);
  }
};

Renderer::Renderer(Quality quality)
    : Renderer(quality, qualityFor(rendererName()) == Quality::Low) {}

Renderer::Renderer(Quality quality, bool software)
    : parts_(new Parts{{presetOf(quality), software}}) {
  if (parts_->high) {
    parts_->shadows.emplace(parts_->preset.shadowTexels, parts_->software);
    parts_->surroundings.emplace(parts_->software);
    parts_->film.emplace(parts_->samples == 1);
  } else {
    parts_->shade.emplace(parts_->preset);
  }
  if (GLAD_GL_ARB_ES2_compatibility != 0) glReleaseShaderCompiler();
}

Renderer::~Renderer() = default;

void Renderer::show(std::unique_ptr<Park> park, bool atOnce) {
  parts_->world.reset();
  queue(std::move(park));
  // A software renderer's copies are in the same memory, so the park would be there twice.
  while (atOnce && parts_->queued->upload(parts_->high ? INT_MAX : 64)) releaseFreeMemory();
  showQueued();
  if (atOnce) parts_->shadeStepsDue = INT_MAX;
}

void Renderer::queue(std::unique_ptr<Park> park) {
  parts_->queued = park ? std::make_unique<World>(std::move(park)) : nullptr;
}

bool Renderer::hasQueued() const {
  return parts_->queued != nullptr;
}

void Renderer::showQueued() {
  parts_->retired = std::exchange(parts_->world, std::move(parts_->queued));
  parts_->shadeStepsDue = 0;
  parts_->restartShadows();
}

const Site& Renderer::site() const {
  return parts_->world->site();
}

void Renderer::reframe(const Ride& ride) {
  parts_->world->reframe(ride);
  parts_->restartShadows();
  parts_->shadeStepsDue = 9 * Shade::stepsPerTile;
}

void Renderer::advance(double seconds) {
  parts_->secondsUndrawn += seconds;
}

DrawCounts Renderer::draw(const Scene& scene, const glm::ivec2& size,
                          const std::function<void()>& drawOver) {
  Parts& parts = *parts_;
  const Frustum frustum(scene.camera, size);
  const Shot shot{scene, size, frustum,
                  scene.drafting
                      ? Horizon::flat(frustum)
                      : Horizon(frustum.covered(parts.high ? 0 : scene.covered),
                                1 / parts.perViewRange, parts.world->site().terrain.water()),
                  scene.drafting ? 0 : parts.perViewRange};
  parts.counts = {};
  if (parts.queued) parts.queued->upload(3);
  if (parts.retired && !parts.retired->discard(16)) parts.retired.reset();
  glDisable(GL_BLEND);
  placeNothing();
  bindTexture(parts.grains, grainUnit, GL_TEXTURE_2D_ARRAY);
  parts.sprites.bind();

  // What is overdue cannot wait until the frame's end.
  parts.bakeShade(shot, std::exchange(parts.shadeStepsDue, 0));

  if ((parts.high || parts.samples > 1) && (!parts.target || parts.target->size() != size))
    parts.target.emplace(size, GL_RGBA8, parts.samples);
  parts.drawIntoPicture(size);
  const glm::vec3 paper = glm::pow(rgb(0x1d2740), Colour{1 / 2.2});
  glClearColor(paper.r, paper.g, paper.b, 1);

  glDisable(GL_DEPTH_TEST);
  if (scene.drafting)
    glClear(GL_COLOR_BUFFER_BIT);
  else if (parts.software)
    parts.sky.draw(parts, shot, parts.plain, parts.lights);
  parts.fillThreads.standAside();
  parts.startFilling();

  parts.gather(shot);
  parts.drawIntoPicture(size);
  glEnable(GL_DEPTH_TEST);
  parts.clearDepths(shot);
  parts.drawSolids(shot);
  parts.drawReflections(shot);
  parts.drawTubes(shot);
  parts.troupe.finish(parts, shot);
  parts.drawVapours(shot);
  parts.lights.draw(parts, shot, parts.glowing, frustum.eye(), parts.perViewRange);

  parts.fillThreads.spreadOut();
  if (parts.film) {
    parts.film->develop(*parts.target, scene, frustum, parts.theme());
  } else if (parts.target) {
    // Resolving needs matching formats, and the window's is not ours to choose.
    copyColour(parts.target->resolve().framebuffer(), 0, size);
  }
  parts.blinkers.draw(scene);
  parts.finish(shot, drawOver);
  if (!scene.drafting && parts.speck) {
    parts.speck.reset();
    parts.freshPages.reset();
    releaseFreeMemory();  // What the driver needed to compile its programs.
  }
  parts.bakeShadeAhead(shot);
  return parts.counts;
}

}  // namespace heartline
