#include "heartline/render/renderer.hpp"

#include <algorithm>
#include <array>

#include <glm/gtc/matrix_transform.hpp>
#include <glsl.h>

#include "heartline/render/actors.hpp"
#include "shade.hpp"

namespace heartline {
namespace {

/// A window narrower than this gets a taller view, so that it loses nothing at the sides.
constexpr double narrowestAspect = 4.0 / 3;

class View {
 public:
  View(const Camera& camera, const glm::ivec2& size)
      : frame_(camera.frame),
        aspect_(1.0 * size.x / size.y),
        rise_(std::tan(camera.fieldOfView / 2) * std::max(1.0, narrowestAspect / aspect_)) {}

  const Vec3& eye() const { return frame_.position; }

  /// For positions measured from the eye.
  Mat4 viewProjection() const {
    return glm::perspective(2 * std::atan(rise_), aspect_, 0.4, 1.1 * skyRadius) *
           glm::lookAt(Vec3{0}, frame_.forward, frame_.up);
  }

  bool sees(const Sphere& sphere) const {
    const Vec3 offset = sphere.centre - eye();
    const double ahead = glm::dot(offset, frame_.forward);
    const auto inside = [&](const Vec3& axis, double slope) {
      return std::abs(glm::dot(offset, axis)) - slope * ahead <
             sphere.radius * std::hypot(1, slope);
    };
    return inside(frame_.up, rise_) && inside(frame_.right, rise_ * aspect_);
  }

 private:
  Frame frame_;
  double aspect_;
  double rise_;
};

GpuMesh backdropOf(const Theme& theme) {
  Mesh mesh;
  drawBackdrop(Pen(mesh), theme);
  return GpuMesh(mesh);
}

}  // namespace

struct Renderer::Parts {
  Theme theme;
  int samples;
  World world;
  Shade shade{theme.toSun};
  GpuMesh backdrop = backdropOf(theme);
  Program plain{glsl::worldVert, glsl::worldFrag};
  Program shaded{glsl::worldVert, glsl::worldFrag, "#define SHADED\n"};
  Mesh actors{};
  GpuMesh gpuActors{};
  GpuMesh gpuGuides{};
  WorldMeshes visible{};
  std::optional<RenderTarget> multisampled{};
  std::optional<RenderTarget> resolved{};
  DrawCounts counts{};

  void begin(const Program& program, const View& view) const {
    program.use();
    program.set("viewProjection", view.viewProjection());
    program.set("toSun", theme.toSun);
    program.set("sunlight", theme.sunlight);
    program.set("skylight", theme.skylight);
    program.set("groundlight", theme.groundlight);
    program.set("fogColour", theme.horizon);
    program.set("perViewRange", 1 / (viewRange - 0.4 * chunkSize));
  }

  void draw(const Program& program, const GpuMesh& mesh, const Vec3& eye) {
    program.set("origin", mesh.origin() - eye);
    mesh.draw();
    ++counts.calls;
    counts.triangles += mesh.triangles();
  }

  void drawScene(const Scene& scene, const View& view) {
    glEnable(GL_DEPTH_TEST);
    glEnable(GL_CULL_FACE);
    glDisable(GL_BLEND);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);

    // Front to back, so that hidden pixels are never shaded.
    begin(plain, view);
    draw(plain, gpuActors, view.eye());
    if (scene.guides) draw(plain, gpuGuides, view.eye());
    for (const GpuMesh* mesh : visible.standing) draw(plain, *mesh, view.eye());

    begin(shaded, view);
    shade.bind(shaded, view.eye());
    for (const GpuMesh* mesh : visible.ground) draw(shaded, *mesh, view.eye());

    plain.use();
    plain.set("perViewRange", 0);
    draw(plain, backdrop, Vec3{0});
  }
};

Renderer::Renderer(const Ride& ride, const Theme& theme, int samples)
    : parts_(new Parts{theme, samples, World(ride, theme)}) {
  parts_->world.warmUp();
}

Renderer::~Renderer() = default;

void Renderer::rebuildCoaster() {
  parts_->world.rebuildCoaster();
  parts_->shade.forget();
}

DrawCounts Renderer::draw(const Scene& scene, const glm::ivec2& size) {
  Parts& parts = *parts_;
  const View view(scene.camera, size);
  parts.counts = {};
  parts.world.trim(view.eye());
  parts.shade.update(parts.world, view.eye());
  parts.world.gather(
      view.eye(), viewRange, [&](const Sphere& s) { return view.sees(s); }, parts.visible);

  const double distance = cartAt(scene.ride.motion, scene.moment).distance;
  const Frame cart = frameAt(scene.ride.track, distance);
  parts.actors.reset(cart.position);
  drawCart(Pen(parts.actors).in(cart), scene.moment, scene.ride.width.opennessAt(distance));
  drawObjects(Pen(parts.actors), scene, parts.theme);
  parts.gpuActors.upload(parts.actors, GL_STREAM_DRAW);
  if (scene.guides) parts.gpuGuides.upload(*scene.guides, GL_STREAM_DRAW);

  if (parts.samples > 1 && (!parts.multisampled || parts.multisampled->size() != size)) {
    parts.multisampled.emplace(size, parts.samples);
    parts.resolved.emplace(size, 1);
  }
  glBindFramebuffer(GL_FRAMEBUFFER, parts.multisampled ? parts.multisampled->framebuffer() : 0);
  glViewport(0, 0, size.x, size.y);
  parts.drawScene(scene, view);
  if (parts.multisampled) {
    // Resolving needs matching formats, and the window's is not ours to choose.
    parts.multisampled->copyTo(parts.resolved->framebuffer());
    parts.resolved->copyTo(0);
  }
  return parts.counts;
}

bool rendersInSoftware() {
  const std::string name = lowerCase(reinterpret_cast<const char*>(glGetString(GL_RENDERER)));
  constexpr std::array marks{"llvmpipe", "softpipe", "software"};
  return std::any_of(marks.begin(), marks.end(),
                     [&](const char* mark) { return name.find(mark) != std::string::npos; });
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
