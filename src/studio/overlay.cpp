#include "heartline/studio/overlay.hpp"

#include <algorithm>
#include <cmath>
#include <string>
#include <utility>

#include <fmt/core.h>
#include <fmt/format.h>
#include <imgui.h>

#include "heartline/proof/bots.hpp"
#include "modes_table.hpp"
#include "report_panel.hpp"
#include "track_panel.hpp"
#include "widgets.hpp"

namespace heartline {
namespace {

/// Up in green, right in red and forward in blue; or a pinned up in white. Far ones are fewer and
/// thicker, to stay legible.
void drawAxes(const Pen& pen, const Track& track, const Vec3& eye, bool pinned) {
  const auto stride = static_cast<std::size_t>(std::max(1.0, std::round(3.5 / track.line.spacing)));
  for (std::size_t i = 0; i < track.line.size(); i += stride) {
    const Frame frame = track.frame(i);
    const double range = glm::distance(frame.position, eye);
    if (range > 400 || (range > 120 && i % (2 * stride) != 0)) continue;
    const Vec3 root = frame.offset(0, 0.05);
    const double radius = 0.015 + 0.0011 * range;
    const double length = 1.2 + std::min(range, 150.0) / 45;
    if (pinned) {
      pen.rod(root, root + 1.6 * length * frame.up, 0.7 * radius, 3, {Colour{1}, 1});
      continue;
    }
    pen.rod(root, root + 1.3 * length * frame.up, radius, 3, {rgb(0x3dff6e), 1});
    pen.rod(root, root + length * frame.right, radius, 3, {rgb(0xff4040), 1});
    pen.rod(root, root + 0.6 * length * frame.forward, radius, 3, {rgb(0x58a0ff), 1});
  }
}

}  // namespace

Overlay::Overlay(const Ride& ride, double patience) : original_(ride.course), patience_(patience) {
  measure(ride);
}

void Overlay::measure(const Ride& ride) {
  measuring_ = Job<Measured>([ride] {
    return Measured{check(ride), perfectInputs(chartOf(ride))};
  });
  plots_ = plotsOf(ride);
  if (!std::exchange(pickedMode_, false))
    comparing_ = Job<std::vector<ModeRow>>([ride] { return compareModes(ride); });
  measuring_.ready(patience_);
}

void Overlay::rejoin(Session& session, int tick, bool piloted) {
  botInputs_.clear();
  if (piloted) session.setPilot(botInputs_);
  session.seek(tick, botInputs_);
  session.pause();
  rejoinedAt_ = session.state().tick;
  collect(session);
}

void Overlay::leave(Session& session) const {
  if (rejoinedAt_) session.setPilot(std::nullopt);
}

void Overlay::collect(Session& session) {
  if (!measuring_.ready()) return;
  Measured measured = measuring_.take();
  report_ = std::move(measured.report);
  botInputs_ = std::move(measured.botInputs);
  const std::optional<int> tick = std::exchange(rejoinedAt_, std::nullopt);
  if (!tick || (!session.piloted() && tick != session.state().tick))
    return;  // The player has ridden on.
  session.seek(session.state().tick, botInputs_);
  if (session.piloted()) session.setPilot(botInputs_);
}

std::optional<Course> Overlay::draw(const Ride& ride, Session& session, const FrameMeter& meter) {
  collect(session);
  scaleTools();
  const ImGuiIO& io = ImGui::GetIO();
  const float inset = px(8);
  const float panelWidth = px(276);
  const float plotsHeight = px(158);
  const double room = io.DisplaySize.y - plotsHeight - 3 * inset;
  beginPanel("controls", {inset, inset}, {panelWidth, 0}, room);
  const double cursor = cartAt(ride.motion, session.moment()).distance;
  std::optional<Course> edited = editTrack(ride, original_, cursor);
  drawRideControls(ride, session);
  drawViewControls();
  ImGui::End();

  beginPanel("figures", {io.DisplaySize.x - px(312) - inset, inset}, {px(312), 0}, room);
  if (section("Modes")) drawComparison(ride, edited);
  if (section("Picture")) {
    readout("frame", fmt::format("{:.1f} ms", 1000 * meter.seconds));
    readout("draw calls, triangles",
            fmt::format("{}, {}", meter.counts.calls, meter.counts.triangles));
  }
  std::optional<double> wanted;
  if (section("Check")) wanted = drawReport(report_, !measuring_.pending());
  ImGui::End();

  beginPanel("plots", {inset, io.DisplaySize.y - plotsHeight - inset},
             {io.DisplaySize.x - 2 * inset, plotsHeight});

  if (const auto held = drawPlots(plots_, ride, report_.problems, cursor, pinnedPlots_))
    wanted = held;
  ImGui::End();

  if (wanted) {
    session.seek(tickAt(ride.motion, *wanted), botInputs_);
    session.pause();
  }
  if (orbiting_ && !io.WantCaptureMouse) {
    const Vec2 drag = io.MouseDown[0] ? Vec2{io.MouseDelta.x, io.MouseDelta.y} : Vec2{0};
    orbit_ = steered(orbit_, drag, io.MouseWheel);
  }
  return edited;
}

void Overlay::decorate(Scene& scene) {
  const Frame& view = scene.camera.frame;
  if (orbiting_) {
    const Frame cart = frameAt(scene.ride.track, cartAt(scene.ride.motion, scene.moment).distance);
    scene.camera = orbitCamera(orbit_, cart.position);
    scene.keepPassed = true;
  } else {
    // Tipped down a little, to lift the cart clear of the plots.
    scene.camera.frame = frameFrom({view.position, glm::normalize(view.forward - 0.14 * view.up)},
                                   pinnedUp_ ? worldUp : view.up);
  }
  if (!showAxes_) return;
  guides_.reset(view.position);
  drawAxes(Pen(guides_), scene.ride.track, view.position, false);
  if (pinnedTrack_) drawAxes(Pen(guides_), *pinnedTrack_, view.position, true);
  scene.guides = &guides_;
}

void Overlay::drawRideControls(const Ride& ride, Session& session) {
  if (!section("Ride")) return;
  if (ImGui::Button(session.paused() ? "Play###run" : "Pause###run", {px(56), 0})) {
    session.paused() ? session.resume(0) : session.pause();
  }
  ImGui::SameLine();
  ImGui::PushButtonRepeat(true);
  if (ImGui::Button("Step")) {
    session.pause();
    session.stepOnce();
  }
  ImGui::PopButtonRepeat();
  ImGui::SameLine();
  if (ImGui::Button("Restart")) session.restart(0);
  ImGui::SameLine();
  ImGui::BeginDisabled(botInputs_.empty());
  if (bool piloted = session.piloted(); ImGui::Checkbox("Bot", &piloted)) {
    // The bot's presses only make sense from where the bot itself would be.
    if (piloted) session.seek(session.state().tick, botInputs_);
    session.setPilot(piloted ? std::optional(botInputs_) : std::nullopt);
  }
  ImGui::EndDisabled();
  const Moment moment = session.moment();
  const CartState cart = cartAt(ride.motion, moment);
  readout("time", fmt::format("{:.3f} s", secondsOf(moment.tick)));
  readout("distance", fmt::format("{:.2f} m", cart.distance));
  readout("velocity", fmt::format("{:.2f} m/s", cart.velocity));
  readout("acceleration", fmt::format("{:.2f} m/s²", cart.acceleration));
  readout("hits, coins", fmt::format("{}, {}", session.state().hits, session.state().coins));
}

void Overlay::drawComparison(const Ride& ride, std::optional<Course>& edited) {
  if (comparing_.ready(patience_)) modes_ = comparing_.take();
  if (comparing_.pending()) note("Comparing...");
  if (const auto mode = drawModesTable(modes_, ride.course.frames.mode)) {
    edited = ride.course;
    edited->frames.mode = *mode;
    edited->rolls = rollsForMode(ride.course, original_, *mode);
    pickedMode_ = true;
  }
  if (ImGui::Button(pinnedTrack_ ? "Unpin###pin" : "Pin this trace###pin")) {
    pinnedTrack_ = pinnedTrack_ ? std::nullopt : std::optional(ride.track);
    pinnedPlots_ = pinnedTrack_ ? plots_ : std::vector<Plot>{};
  }
  hint("Keeps these plots and up vectors in white, to compare other settings against");
  ImGui::SameLine();
  ImGui::BeginDisabled(ride.course == original_);
  applied_ = ImGui::Button("Apply");
  ImGui::EndDisabled();
  hint("Opens the course in the studio, with these settings");
}

void Overlay::drawViewControls() {
  if (!section("View")) return;
  ImGui::Checkbox("Frame axes", &showAxes_);
  ImGui::Checkbox("Orbit camera (drag, wheel)", &orbiting_);
  ImGui::BeginDisabled(orbiting_);
  ImGui::Checkbox("Pin the camera to world up", &pinnedUp_);
  ImGui::EndDisabled();
}

}  // namespace heartline
