#include "heartline/render/renderer.hpp"

#include <algorithm>
#include <climits>
#include <optional>
#include <utility>

#include <glsl.h>

#include "film.hpp"
#include "heartline/render/actors.hpp"
#include "heartline/render/frustum.hpp"
#include "land.hpp"
#include "shade.hpp"
#include "shadows.hpp"

namespace heartline {
namespace {

void drawActors(Mesh& mesh, const Scene& scene, const Site& site, const Frustum& frustum) {
  const double distance = cartAt(scene.ride.motion, scene.moment).distance;
  const double openness = scene.ride.width.opennessAt(distance);
  const Frame cart = frameAt(scene.ride.track, distance);
  mesh.reset(cart.position);
  const Pen world(mesh);
  drawCart(world.in(cart), scene.moment, {scene.cartColour, openness, !scene.view.frontSeat});
  if (site.theme.night) {  // The ride's own lamps keep the cart readable.
    for (Vertex& vertex : mesh.vertices)
      vertex.paint.a = std::max<std::uint16_t>(vertex.paint.a, 36'000);
  }
  if (scene.ghost && !scene.view.frontSeat) drawGhost(world.in(cart), *scene.ghost, openness);
  if (!scene.bare) drawObjects(world, scene, site.theme);
  if (scene.drafting) return;
  drawEffects(world, scene, site.theme);
  const double range = viewRangeAt(site.quality);
  site.landmarkGrid.forEachNear(planOf(frustum.eye()), range, [&](std::size_t i) {
    const Vec3 middle = site.landmarks[i].base.offset(0, 30);
    if (glm::distance(planOf(middle), planOf(frustum.eye())) < range && frustum.sees({middle, 45}))
      drawLandmarkMotion(world, site.theme, site.landmarks[i], scene.moment.clock);
  });
}

}  // namespace

struct Renderer::Parts {
  Quality quality;
  bool high = quality == Quality::High;
  double range = viewRangeAt(quality);
  double perViewRange = 1 / (range - 0.4 * chunkSize);
  /// On a processor, anti-aliasing alone would halve the frame rate.
  bool antiAliased =
      high || (quality == Quality::Medium && qualityFor(rendererName()) != Quality::Low);
  Program plain{glsl::worldVert, glsl::bakedFrag};
  Program ground{glsl::worldVert, high ? glsl::litFrag : glsl::bakedFrag,
                 high ? "#define PER_PIXEL\n" : "#define SHADED\n"};
  Program lights{glsl::lightVert, glsl::lightFrag};
  std::optional<Shade> shade{};
  std::optional<Shadows> shadows{};
  std::optional<Film> film{};
  std::optional<SmoothTarget> target{};

  std::optional<World> world{};
  int shadeTilesDue = 0;
  GpuMesh backdrop{};
  Mesh actors{};
  GpuMesh gpuActors{};
  GpuMesh guides{};
  WorldMeshes visible{};
  DrawCounts counts{};

  const Theme& theme() const { return world->site().theme; }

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

  void draw(const Program& program, const GpuMesh& mesh, const Vec3& eye) {
    program.set("origin", mesh.origin() - eye);
    mesh.draw();
    counts.add(mesh.triangles());
  }

  /// Front to back, so that hidden pixels are never shaded.
  void drawSolids(const Scene& scene, const Frustum& frustum) {
    const Vec3& eye = frustum.eye();
    const double fog = scene.drafting ? 0 : perViewRange;
    begin(ground, frustum, fog);
    if (high) {
      shadows->bind(ground);
      ground.set("sky", theme().sky);
      ground.set("eyeOnMap", planOf(eye));
      ground.set("clock", scene.moment.clock);
    } else {
      shade->bind(ground, eye);
      begin(plain, frustum, fog);
    }
    for (const GpuMesh* mesh : visible.standing) draw(high ? ground : plain, *mesh, eye);
    ground.use();
    for (const GpuMesh* mesh : visible.ground) draw(ground, *mesh, eye);
    begin(plain, frustum, 0);
    if (scene.guides) draw(plain, guides, eye);
    if (!scene.drafting) draw(plain, backdrop, Vec3{0});
  }

  void drawLights(const Scene& scene, const Frustum& frustum) {
    glEnable(GL_BLEND);
    // In the window's own colours a plain sum would burn out to white too soon.
    glBlendFunc(high ? GL_ONE : GL_ONE_MINUS_DST_COLOR, GL_ONE);
    glDepthMask(GL_FALSE);
    begin(lights, frustum, 0);
    lights.set("cameraRight", scene.camera.frame.right);
    lights.set("cameraUp", scene.camera.frame.up);
    const auto shine = [&](const GpuMesh& mesh, const Vec3& eye) {
      if (mesh.lightTriangles() == 0) return;
      lights.set("origin", mesh.origin() - eye);
      mesh.drawLights();
      counts.add(mesh.lightTriangles());
    };
    if (!scene.drafting) shine(backdrop, Vec3{0});
    lights.set("perViewRange", perViewRange);
    for (const GpuMesh* mesh : visible.standing) shine(*mesh, frustum.eye());
    glDepthMask(GL_TRUE);
    glDisable(GL_BLEND);
  }

  /// Finds what is in view, and brings shade or shadows up to date.
  void gather(const Scene& scene, const Frustum& frustum) {
    drawActors(actors, scene, world->site(), frustum);
    gpuActors.upload(actors, GL_STREAM_DRAW);
    if (scene.guides) guides.upload(*scene.guides, GL_STREAM_DRAW);
    world->trim(frustum.eye());
    if (high)
      shadows->update(scene.drafting ? nullptr : &*world, gpuActors, scene.camera, theme().toSun(),
                      counts);
    visible.ground.clear();
    visible.standing.clear();
    if (!scene.drafting) {
      if (shade) shade->update(*world, frustum.eye(), std::exchange(shadeTilesDue, 1));
      world->gather(
          frustum.eye(), range, [&](const Sphere& bounds) { return frustum.sees(bounds); },
          visible);
    }
    visible.standing.insert(visible.standing.begin(), &gpuActors);
  }
};

Renderer::Renderer(Quality quality) : parts_(new Parts{quality}) {
  if (parts_->high) {
    parts_->shadows.emplace();
    parts_->film.emplace();
  } else {
    parts_->shade.emplace();
  }
  parts_->actors.vertices.reserve(40'000);
  parts_->actors.indices.reserve(60'000);
}

Renderer::~Renderer() = default;

void Renderer::show(std::unique_ptr<Park> park, bool atOnce) {
  Parts& parts = *parts_;
  parts.world.emplace(std::move(park), atOnce);
  parts.shadeTilesDue = atOnce ? INT_MAX : 1;
  if (parts.shade) parts.shade->restart(parts.theme().toSun());
  Mesh backdrop;
  drawBackdrop(Pen(backdrop), parts.theme());
  parts.backdrop.upload(backdrop, GL_STATIC_DRAW);
}

void Renderer::reframe(const Ride& ride) {
  parts_->world->reframe(ride);
  if (parts_->shade) parts_->shade->restart(parts_->theme().toSun());
  parts_->shadeTilesDue = 9;
}

DrawCounts Renderer::draw(const Scene& scene, const glm::ivec2& size) {
  Parts& parts = *parts_;
  const Frustum frustum(scene.camera, size);
  parts.counts = {};
  glDisable(GL_BLEND);
  parts.gather(scene, frustum);

  if (parts.antiAliased && (!parts.target || parts.target->size() != size))
    parts.target.emplace(size, parts.high ? GL_RGBA16F : GL_RGBA8);
  glBindFramebuffer(GL_FRAMEBUFFER, 0);
  glViewport(0, 0, size.x, size.y);
  if (parts.target) parts.target->drawInto();
  const glm::vec3 paper = glm::pow(rgb(0x1d2740), Colour{parts.high ? 1 : 1 / 2.2});
  glClearColor(paper.r, paper.g, paper.b, 1);
  glClear(GL_DEPTH_BUFFER_BIT | (scene.drafting ? GL_COLOR_BUFFER_BIT : 0));  // The sky covers all.
  glEnable(GL_DEPTH_TEST);
  glEnable(GL_CULL_FACE);
  parts.drawSolids(scene, frustum);
  parts.drawLights(scene, frustum);

  if (parts.film) {
    parts.film->develop(parts.target->resolve(), parts.theme().night ? 0.75 : 0.35);
  } else if (parts.target) {
    // Resolving needs matching formats, and the window's is not ours to choose.
    copyColour(parts.target->resolve().framebuffer(), 0, size);
  }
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
