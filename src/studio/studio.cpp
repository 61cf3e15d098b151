#include "heartline/studio/studio.hpp"

#include <algorithm>
#include <functional>
#include <optional>
#include <utility>
#include <vector>

#include <fmt/format.h>
#include <imgui.h>

#include "desk.hpp"
#include "file_menu.hpp"
#include "heartline/design/edit.hpp"
#include "heartline/studio/plots.hpp"
#include "lesson_view.hpp"
#include "menu_bar.hpp"
#include "report_panel.hpp"
#include "timeline.hpp"
#include "viewport.hpp"

namespace heartline {
namespace {

constexpr double gap = 6;
constexpr double inspectorWidth = 310;
constexpr double reportWidth = 240;
constexpr double footHeight = 232;

void drawLegend(Measure measure) {
  constexpr int steps = 24;
  const Scale scale = scaleOf(measure);
  const Strip bar{fromImGui(ImGui::GetCursorScreenPos()), {ImGui::GetContentRegionAvail().x, 8}};
  for (int i = 0; i < steps; ++i) {
    const glm::vec3 shown = glm::pow(rampColour((i + 0.5) / steps), Colour{1 / 2.2});
    ImGui::GetWindowDrawList()->AddRectFilled(bar.at(1.0 * i / steps, 1),
                                              bar.at((i + 1.0) / steps, 0),
                                              ImGui::GetColorU32({shown.r, shown.g, shown.b, 1}));
  }
  ImGui::Dummy(toImGui(bar.size));
  readout(fmt::format("{:g}", scale.low).c_str(), fmt::format("{:g} {}", scale.high, scale.unit));
}

void drawViewOptions(Desk& desk) {
  ImGui::PushItemWidth(120);
  dropDown("colour", measureNames, desk.measure);
  drawLegend(desk.measure);
  if (bool comparing = desk.compared.has_value(); ImGui::Checkbox("compare frames", &comparing))
    desk.compared = comparing ? std::optional(FrameMode::Transport) : std::nullopt;
  if (desk.compared) dropDown("in pink", frameModes, *desk.compared);
  ImGui::PopItemWidth();
  ImGui::Separator();
}

}  // namespace

struct Studio::Parts {
  /// What is too slow to work out between two frames of a drag.
  struct Analysis {
    Report report{};
    std::vector<double> warnings{};
  };

  Parts(std::filesystem::path rides, const std::filesystem::path& autosave, double patience)
      : document(autosave), files(document, std::move(rides), patience) {}

  Document document;
  FileMenu files;
  Desk desk;
  Viewport viewport;
  Timeline timeline;
  std::optional<Lesson> lesson;
  std::vector<Shortcut> pressed;
  Request request = Request::None;

  // These follow from the ride.
  int revision = -1;
  std::size_t pointCount = 0;
  Chart chart;
  std::vector<std::optional<int>> untouched;
  std::vector<Plot> plots;
  Mesh guides;
  Analysis analysis;
  Job<Analysis> nextAnalysis;
  bool analysisStale = true;

  const Ride& ride() const { return document.ride(); }

  void act(Shortcut shortcut) {
    Draft& draft = document.draft();
    draft.settle();
    switch (shortcut) {
      case Shortcut::Undo: return draft.undo();
      case Shortcut::Redo: return draft.redo();
      case Shortcut::Open: return files.browseToOpen();
      case Shortcut::Save: return files.save();
      case Shortcut::SaveAs: return files.saveAs();
      case Shortcut::Insert: return insertAfterSelection(desk);
      case Shortcut::Delete: return deleteSelection(ride(), desk);
      case Shortcut::FrameSelection: return viewport.flyTo(selectedPlace(), 170);
      case Shortcut::FrameAll: return viewport.frameAll(ride());
      case Shortcut::FreeView: return turnTo(Viewport::Angle::Free);
      case Shortcut::TopView: return turnTo(Viewport::Angle::Top);
      case Shortcut::SideView: return turnTo(Viewport::Angle::Side);
      case Shortcut::TestRide: request = Request::TestRide; return;
      case Shortcut::Leave: return files.whenSaved([this] { request = Request::Leave; });
      case Shortcut::Quit: return files.whenSaved([this] { request = Request::Quit; });
    }
  }

  void turnTo(Viewport::Angle angle) {
    viewport.turnTo(angle);
    if (!desk.point && !desk.object) viewport.frameAll(ride());
  }

  Vec3 selectedPlace() const {
    if (desk.point) return ride().course.shape.points[*desk.point];
    return ride()
        .curve.at(desk.object ? ride().course.objects[*desk.object].at : desk.cursor)
        .position;
  }

  void takeShortcuts() {
    for (const Shortcut shortcut : std::exchange(pressed, {})) {
      if (shortcut == Shortcut::Quit || (!files.busy() && !lesson)) {
        act(shortcut);
        applyEdit();
      } else if (shortcut == Shortcut::Leave) {
        files.busy() ? files.cancel() : lesson.reset();
      }
    }
  }

  void refuse(const std::string& why) { document.message = {"Not done: " + why, true}; }

  bool attempt(const Edit& edit) {
    const auto refusal = document.draft().attempt(edit);
    document.message = {};
    if (refusal) refuse(*refusal);
    return !refusal;
  }

  void attemptAsJob(const Edit& edit) {
    document.draft().settle();
    files.waitFor([this, edit, copy = ride()]() -> FileMenu::Finish {
      try {
        return [this, course = edit(copy)] { attempt([&](const Ride&) { return course; }); };
      } catch (const Refusal& refusal) {
        return [this, why = std::string(refusal.what())] { refuse(why); };
      }
    });
  }

  void applyEdit() {
    const Edit edit = std::exchange(desk.edit, {});
    const auto point = std::exchange(desk.nextPoint, std::nullopt);
    const auto object = std::exchange(desk.nextObject, std::nullopt);
    if (std::exchange(desk.editIsSlow, false)) {
      attemptAsJob(edit);
    } else if (edit && attempt(edit)) {
      if (point) desk.point = point;
      if (object) desk.selectObject(*object);
    }
    const Course& course = ride().course;
    if (files.takeReplaced()) {
      desk = {};
      timeline = {};
      analysis = {};
      nextAnalysis = {};
      viewport.frameAll(ride(), true);
      revision = -1;
      pointCount = course.shape.points.size();
    }
    if (desk.point >= course.shape.points.size()) desk.point.reset();
    if (desk.object >= course.objects.size()) desk.object.reset();
    desk.cursor = std::min(desk.cursor, ride().curve.length());
    if (std::exchange(revision, document.draft().revision()) != document.draft().revision())
      follow();
  }

  /// Brings all that is shown up to date with the ride.
  void follow() {
    const std::size_t count = ride().course.shape.points.size();
    const bool grew = count > std::exchange(pointCount, count) + 1;
    if (grew) viewport.frameAll(ride());
    if (grew || (desk.element.length == 0 && desk.element.height == 0))
      desk.element = suggestedElement(ride(), desk.element.kind);
    chart = chartOf(ride());
    untouched.resize(chart.objects.size());
    plots = plotsOf(ride());
    analysisStale = true;
    drawGuides();
  }

  void drawGuides() {
    guides.reset(ride().curve.at(0).position);
    drawRibbon(Pen(guides), ride(), desk.measure, analysis.warnings);
    if (desk.compared) drawComparison(Pen(guides), ride(), *desk.compared);
    drawGrid(Pen(guides), ride());
  }

  /// In a drag each check runs to its end, or none ever would.
  void analyse(bool inGesture) {
    if (nextAnalysis.ready()) {
      analysis = nextAnalysis.take();
      if (desk.measure == Measure::Warning) drawGuides();
    }
    if ((inGesture && nextAnalysis.pending()) || !std::exchange(analysisStale, false)) return;
    nextAnalysis = Job<Analysis>([copy = ride(), measure = desk.measure] {
      return Analysis{check(copy),
                      measure == Measure::Warning ? warningTimes(copy) : std::vector<double>{}};
    });
  }

  void goToFinding(double at) {
    const std::vector<CourseObject>& objects = ride().course.objects;
    desk.cursor = std::min(at, ride().curve.length());
    desk.point.reset();
    desk.object.reset();
    for (std::size_t i = 0; i < objects.size(); ++i) {
      if (objects[i].at == at && (!desk.object || isHazard(objects[i].kind))) desk.selectObject(i);
    }
    viewport.flyTo(selectedPlace(), 130);
  }

  void drawPanels(const Vec2& corner, const Vec2& size) {
    const double tall = std::max(1.0, size.y - footHeight - gap);
    const Findings& problems = analysis.report.problems;
    beginPanel("inspector", corner, {inspectorWidth, tall});
    drawInspector(ride(), desk);
    ImGui::End();

    beginPanel("report", corner + Vec2{size.x - reportWidth, 0}, {reportWidth, tall});
    const auto shown = std::pair{desk.measure, desk.compared};
    drawViewOptions(desk);
    if (shown != std::pair{desk.measure, desk.compared}) revision = -1;
    if (const auto at = drawReport(analysis.report, !analysisStale && !nextAnalysis.pending()))
      goToFinding(*at);
    ImGui::End();

    beginPanel("foot", corner + Vec2{0, tall + gap}, {size.x, footHeight});
    timeline.draw(ride(), problems, desk);
    desk.cursor = drawPlots(plots, ride(), problems, desk.cursor).value_or(desk.cursor);
    ImGui::End();

    const Strip clear{corner + Vec2{inspectorWidth + gap, 0},
                      {size.x - inspectorWidth - reportWidth - 2 * gap, tall}};
    viewport.draw(ride(), problems, desk, clear);
    ImDrawList& list = *ImGui::GetBackgroundDrawList();
    const auto write = [&](const Vec2& at, const ImVec4& colour, const char* text) {
      list.AddText(nullptr, 0, toImGui(clear.corner + at), ImGui::GetColorU32(colour), text,
                   nullptr, static_cast<float>(clear.size.x - 12));
    };
    write({6, 2}, document.message.bad ? bad : good, document.message.text.c_str());
    if (clear.size.x > 320)
      write({6, tall - 18}, {1, 1, 1, 0.55F}, "Drag to orbit, right-drag to pan, wheel to zoom");
  }
};

Studio::Studio(std::filesystem::path rides, const std::filesystem::path& autosave, double patience)
    : parts_(std::make_unique<Parts>(std::move(rides), autosave, patience)) {}

Studio::~Studio() = default;

void Studio::open(const std::string& name) {
  parts_->files.open(name);
}

void Studio::press(Shortcut shortcut) {
  parts_->pressed.push_back(shortcut);
}

Document& Studio::document() {
  return parts_->document;
}

double Studio::cursor() const {
  return parts_->desk.cursor;
}

void Studio::advance(double seconds) {
  // A reload under a dialog could be overwritten by what the dialog is waiting for.
  parts_->files.busy() ? parts_->document.autosave() : parts_->document.advance(seconds);
  if (parts_->lesson) heartline::advance(*parts_->lesson, seconds);
}

Studio::Request Studio::draw() {
  Parts& parts = *parts_;
  // A drag or a spell of typing is one step. It ends when the mouse is let go, or goes down afresh.
  const bool inGesture = ImGui::IsAnyItemActive() || ImGui::IsMouseDown(ImGuiMouseButton_Left);
  if (!inGesture || ImGui::IsMouseClicked(ImGuiMouseButton_Left)) parts.document.draft().settle();
  drawMenuBar(parts.document, parts.desk, parts.files, parts.lesson, parts.pressed);
  parts.applyEdit();
  parts.takeShortcuts();

  const Vec2 corner{gap, ImGui::GetFrameHeight() + gap};
  const Vec2 size = glm::max(fromImGui(ImGui::GetIO().DisplaySize) - corner - gap, 1.0);
  if (parts.lesson) {
    beginPanel("lesson", corner, size);
    const bool back = ImGui::Button("Back to the ride (Esc)");
    ImGui::SameLine();
    label(nameOf(topicNames, parts.lesson->topic), doubtful);
    drawLesson(*parts.lesson);
    ImGui::End();
    if (back) parts.lesson.reset();
  } else {
    parts.drawPanels(corner, size);
  }
  parts.applyEdit();
  // Last, because ImGui 1.86 aborts if a window first appears after a modal does, in one frame.
  parts.files.drawDialogs();
  parts.applyEdit();
  parts.analyse(inGesture);
  return std::exchange(parts.request, Request::None);
}

Scene Studio::scene() const {
  const Parts& parts = *parts_;
  Moment moment;
  moment.tick = tickAt(parts.ride().motion, parts.desk.cursor);
  moment.touchedAt = parts.untouched;
  Scene scene{parts.ride(), parts.chart, moment, parts.viewport.camera()};
  scene.keepPassed = scene.drafting = true;
  scene.bare = parts.lesson.has_value();
  scene.guides = parts.lesson ? nullptr : &parts.guides;
  return scene;
}

}  // namespace heartline
