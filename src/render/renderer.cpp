#include "heartline/render/renderer.hpp"

#include <algorithm>
#include <array>
#include <climits>
#include <optional>
#include <span>
#include <utility>

#include <glsl.h>

#include "film.hpp"
#include "glass.hpp"
#include "heartline/platform/fill_threads.hpp"
#include "heartline/scenery/actors.hpp"
#include "heartline/scenery/frustum.hpp"
#include "heartline/scenery/land.hpp"
#include "horizon.hpp"
#include "shade.hpp"
#include "shadows.hpp"

namespace heartline {
namespace {

void drawActors(Mesh& car, Mesh& mesh, const Scene& scene, const Site& site,
                const Horizon& horizon) {
  const double distance = cartAt(scene.ride.motion, scene.moment).distance;
  const double openness = scene.ride.width.opennessAt(distance);
  const Frame cart = frameAt(scene.ride.track, distance);
  mesh.reset(cart.position);
  const Pen world(mesh);

  car.reset(cart.position);
  if (scene.withCart) drawCart(Pen(car).in(cart), scene.moment, cartLookOf(scene));
  if (site.theme.night) {  // The ride's own lamps keep the cart readable.
    for (Vertex& vertex : car.vertices)
      vertex.paint.a = std::max<std::uint16_t>(vertex.paint.a, 36'000);
  }
  if (scene.ghost && !scene.view.frontSeat) drawGhost(world.in(cart), *scene.ghost, openness);
  if (!scene.bare) drawObjects(world, scene, site.theme);
  if (scene.drafting) return;
  drawEffects(world, scene, site.theme);
  const double range = viewRangeAt(site.quality);
  const Vec2 eye = planOf(scene.camera.frame.position);
  site.landmarkGrid.forEachNear(eye, range, [&](std::size_t i) {
    const Vec3 middle = site.landmarks[i].base.offset(0, 34);
    if (glm::distance(planOf(middle), eye) < range &&
        horizon.sees(uprightBox(middle, {28, 34, 28})))
      drawLandmarkMotion(world, site.theme, site.landmarks[i], scene.moment.clock);
  });
}

}  // namespace

struct Renderer::Parts {
  Quality quality;
  bool high = quality == Quality::High;
  double range = viewRangeAt(quality);
  double perViewRange = 1 / (range - 0.4 * chunkSize);
  bool software = qualityFor(rendererName()) == Quality::Low;
  /// On a processor, anti-aliasing alone would halve the frame rate.
  bool antiAliased = high || (quality == Quality::Medium && !software);
  Program plain{glsl::worldVert, glsl::bakedFrag};
  Program ground{glsl::worldVert, high ? glsl::litFrag : glsl::bakedFrag,
                 high ? "#define PER_PIXEL\n" : "#define SHADED\n"};
  Program glass{glsl::worldVert, high ? glsl::litFrag : glsl::bakedFrag,
                high ? "#define PER_PIXEL\n#define PEEPHOLES\n" : "#define PEEPHOLES\n",
                glsl::peepholesFrag};
  Program lights{glsl::lightVert, glsl::lightFrag};
  /// Not with shadow maps: this thread waits for them in mid-frame, and its core would go to waste.
  std::optional<FillThreads> fillThreads{};
  std::optional<Shade> shade{};
  std::optional<Shadows> shadows{};
  std::optional<Film> film{};
  std::optional<SmoothTarget> target{};

  std::optional<World> world{};
  int shadeTilesDue = 0;
  GpuMesh heavens{};
  GpuMesh skyline{};
  Mesh haze{};
  GpuMesh gpuHaze{};
  Mesh cart{};
  GpuMesh gpuCart{};
  std::vector<Peephole> peepholes{};
  /// A driver finishes compiling at a program's first use, which must not be in mid-ride.
  bool glassIsCold = true;
  Mesh actors{};
  GpuMesh gpuActors{};
  GpuMesh guides{};
  WorldMeshes visible{};
  Stretches stretches{};
  DrawCounts counts{};

  const Theme& theme() const { return world->site().theme; }

  void drawIntoPicture(const glm::ivec2& size) const {
    if (target)
      target->drawInto();
    else
      glBindFramebuffer(GL_FRAMEBUFFER, 0);
    glViewport(0, 0, size.x, size.y);
    glEnable(GL_CULL_FACE);
  }

  /// Has a software renderer fill in what it has so far, while the rest is made ready.
  void startFilling() const {
    if (software) glFlush();
  }

  void begin(const Program& program, const Frustum& frustum, double fog) const {
    program.use();
    program.set("viewProjection", frustum.viewProjection());
    program.set("toSun", theme().toSun());
    program.set("sunlight", theme().sunlight);
    program.set("skylight", theme().skylight);
    program.set("groundlight", theme().groundlight);
    program.set("horizon", theme().horizon);
    program.set("glare", theme().glare);
    program.set("perViewRange", fog);
    program.set("encoding", high ? 1 : 1 / 2.2);
  }

  void draw(const Program& program, const GpuMesh& mesh, const Horizon& view) {
    mesh.select([&](const Box& bounds) { return view.sees(bounds); }, stretches);
    if (stretches.triangles == 0) return;
    program.set("origin", mesh.origin() - view.eye());
    mesh.draw(stretches);
    counts.add(stretches.triangles);
  }

  void drawGround(const Horizon& view) {
    for (const GpuMesh* mesh : visible.ground) {
      const Vec2 apart =
          glm::max(glm::abs(planOf(mesh->origin() - view.eye())) - chunkSize / 2, 0.0);
      const Program& program =
          high || (shade && !theme().night && glm::length(apart) < shade->range()) ? ground : plain;
      program.use();
      draw(program, *mesh, view);
    }
  }

  void drawBackdrop(const Scene& scene, const Frustum& frustum, double dip) {
    const Vec3& eye = frustum.eye();
    const bool buried =
        eye.y < std::max(waterLevel, world->site().terrain.heightAt(planOf(eye))) + 1;
    haze.reset(Vec3{0});
    drawHaze(Pen(haze), theme(), dip, buried);
    gpuHaze.upload(haze, GL_STREAM_DRAW);
    begin(plain, frustum, 0);
    const Horizon fromOrigin = Horizon::flat(frustum.from(Vec3{0}));
    draw(plain, gpuHaze, fromOrigin);
    draw(plain, heavens, fromOrigin);
    drawLights(scene, frustum, std::array<const GpuMesh*, 1>{&heavens}, Vec3{0}, 0);
    plain.use();
    draw(plain, skyline, Horizon::flat(frustum.from(-skylineOrigin(dip))));
  }

  void lightPerPixel(const Program& program, const Scene& scene) const {
    shadows->bind(program);
    program.set("sky", theme().sky);
    program.set("eyeOnMap", planOf(scene.camera.frame.position));
    program.set("clock", scene.moment.clock);
  }

  bool needsGlass() const { return glassIsCold || !peepholes.empty(); }

  void drawGlassCart(const Scene& scene, const Frustum& frustum, const Horizon& view,
                     const glm::ivec2& size) {
    begin(glass, frustum, scene.drafting ? 0 : perViewRange);
    if (high) lightPerPixel(glass, scene);
    drawThroughGlass(glass, peepholes, size, [&] { draw(glass, gpuCart, view); });
    glassIsCold = false;
  }

  /// What fills most pixels goes first, front to back so that few hidden ones are shaded. A
  /// software renderer then fills those in while it is handed the many small triangles.
  void drawSolids(const Scene& scene, const Frustum& frustum, const Horizon& view) {
    const Vec3& eye = frustum.eye();
    const double fog = scene.drafting ? 0 : perViewRange;
    begin(ground, frustum, fog);
    if (high) {
      lightPerPixel(ground, scene);
    } else {
      shade->bind(ground, eye);
    }
    begin(plain, frustum, fog);
    if (scene.guides) draw(plain, guides, view);
    const auto drawStanding = [&](bool early) {
      const Program& program = high ? ground : plain;
      program.use();
      for (const GpuMesh* mesh : visible.standing) {
        if ((high || glm::distance(mesh->bounds().centre, eye) < 60) == early)
          draw(program, *mesh, view);
      }
    };
    drawStanding(true);
    drawGround(view);
    startFilling();
    drawStanding(false);
    startFilling();
  }

  void drawLights(const Scene& scene, const Frustum& frustum,
                  std::span<const GpuMesh* const> meshes, const Vec3& eye, double fog) {
    glEnable(GL_BLEND);
    // In the window's own colours a plain sum would burn out to white too soon.
    glBlendFunc(high ? GL_ONE : GL_ONE_MINUS_DST_COLOR, GL_ONE);
    glDepthMask(GL_FALSE);
    begin(lights, frustum, fog);
    lights.set("cameraRight", scene.camera.frame.right);
    lights.set("cameraUp", scene.camera.frame.up);
    for (const GpuMesh* mesh : meshes) {
      if (mesh->lightTriangles() == 0) continue;
      lights.set("origin", mesh->origin() - eye);
      mesh->drawLights();
      counts.add(mesh->lightTriangles());
    }
    glDepthMask(GL_TRUE);
    glDisable(GL_BLEND);
  }

  /// Finds what is in view, and brings the shadows up to date.
  void gather(const Scene& scene, const Frustum& frustum, const Horizon& horizon) {
    drawActors(cart, actors, scene, world->site(), horizon);
    gpuCart.upload(cart, GL_STREAM_DRAW);
    findPeepholes(scene, frustum, peepholes);
    gpuActors.upload(actors, GL_STREAM_DRAW);
    if (scene.guides) guides.upload(*scene.guides, GL_STREAM_DRAW);
    world->trim(horizon.eye());
    if (high)
      shadows->update(scene.drafting ? nullptr : &*world,
                      std::array<const GpuMesh*, 2>{&gpuCart, &gpuActors}, scene.camera,
                      theme().toSun(), counts);
    visible.ground.clear();
    visible.standing.clear();
    if (!scene.drafting) {
      world->gather(
          horizon.eye(), range, [&](const Box& bounds) { return horizon.sees(bounds); }, visible);
    }
    visible.standing.insert(visible.standing.begin(), &gpuActors);
    if (!needsGlass()) visible.standing.insert(visible.standing.begin(), &gpuCart);
  }
};

Renderer::Renderer(Quality quality) : parts_(new Parts{quality}) {
  if (parts_->high) {
    parts_->shadows.emplace();
    parts_->film.emplace();
  } else {
    parts_->shade.emplace(quality);
    parts_->fillThreads.emplace();
  }
  parts_->peepholes.reserve(64);
  parts_->actors.vertices.reserve(40'000);
  parts_->actors.indices.reserve(60'000);
}

Renderer::~Renderer() = default;

void Renderer::show(std::unique_ptr<Park> park, bool atOnce) {
  Parts& parts = *parts_;
  parts.world.emplace(std::move(park), atOnce);
  parts.shadeTilesDue = atOnce ? INT_MAX : 1;
  if (parts.shade) parts.shade->restart(parts.theme().toSun());
  Mesh mesh;
  drawHeavens(Pen(mesh), parts.theme());
  parts.heavens.upload(mesh, GL_STATIC_DRAW);
  mesh.reset(Vec3{0});
  drawSkyline(Pen(mesh), parts.theme());
  parts.skyline.upload(mesh, GL_STATIC_DRAW);
}

void Renderer::reframe(const Ride& ride) {
  parts_->world->reframe(ride);
  if (parts_->shade) parts_->shade->restart(parts_->theme().toSun());
  parts_->shadeTilesDue = 9;
}

DrawCounts Renderer::draw(const Scene& scene, const glm::ivec2& size,
                          const std::function<void()>& drawOver) {
  Parts& parts = *parts_;
  const Frustum frustum(scene.camera, size);
  const Horizon view =
      scene.drafting ? Horizon::flat(frustum) : Horizon(frustum, 1 / parts.perViewRange);
  parts.counts = {};
  glDisable(GL_BLEND);

  if (parts.shade && !scene.drafting && !parts.theme().night)
    parts.shade->update(*parts.world, frustum.eye(), std::exchange(parts.shadeTilesDue, 1));

  if (parts.antiAliased && (!parts.target || parts.target->size() != size))
    parts.target.emplace(size, parts.high ? GL_RGBA16F : GL_RGBA8);
  parts.drawIntoPicture(size);
  const glm::vec3 paper = glm::pow(rgb(0x1d2740), Colour{parts.high ? 1 : 1 / 2.2});
  glClearColor(paper.r, paper.g, paper.b, 1);

  glDisable(GL_DEPTH_TEST);
  if (scene.drafting)
    glClear(GL_COLOR_BUFFER_BIT);
  else
    parts.drawBackdrop(scene, frustum, view.dip());
  if (parts.fillThreads) parts.fillThreads->standAside();
  parts.startFilling();

  parts.gather(scene, frustum, view);
  parts.drawIntoPicture(size);
  glEnable(GL_DEPTH_TEST);
  glClear(GL_DEPTH_BUFFER_BIT);
  parts.drawSolids(scene, frustum, view);
  if (parts.needsGlass()) parts.drawGlassCart(scene, frustum, view, size);

  parts.drawLights(scene, frustum, parts.visible.standing, frustum.eye(), parts.perViewRange);

  if (parts.film) {
    parts.film->develop(parts.target->resolve(), parts.theme().night ? 0.75 : 0.35);
  } else if (parts.target) {
    // Resolving needs matching formats, and the window's is not ours to choose.
    copyColour(parts.target->resolve().framebuffer(), 0, size);
  }
  if (drawOver) drawOver();
  if (parts.fillThreads) parts.fillThreads->spreadOut();
  return parts.counts;
}

Quality qualityFor(std::string_view rendererName) {
  const std::string name = lowerCase(rendererName);
  const auto mentionsAny = [&](std::initializer_list<const char*> marks) {
    return std::any_of(marks.begin(), marks.end(),
                       [&](const char* mark) { return name.find(mark) != std::string::npos; });
  };
  if (mentionsAny({"llvmpipe", "softpipe", "software"})) return Quality::Low;
  return mentionsAny({"nvidia", "geforce", "radeon", " arc", "apple"}) ? Quality::High
                                                                       : Quality::Medium;
}

std::string rendererName() {
  return reinterpret_cast<const char*>(glGetString(GL_RENDERER));
}

std::vector<std::uint8_t> readPixels(const glm::ivec2& size) {
  const std::ptrdiff_t row = std::ptrdiff_t{3} * size.x;
  std::vector<std::uint8_t> pixels(row * size.y);
  glPixelStorei(GL_PACK_ALIGNMENT, 1);
  glReadPixels(0, 0, size.x, size.y, GL_RGB, GL_UNSIGNED_BYTE, pixels.data());
  for (int y = 0; y < size.y / 2; ++y) {
    const auto top = pixels.begin() + y * row;
    std::swap_ranges(top, top + row, pixels.end() - (y + 1) * row);
  }
  return pixels;
}

}  // namespace heartline
