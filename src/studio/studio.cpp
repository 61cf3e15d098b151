#include "heartline/studio/studio.hpp"

#include <algorithm>
#include <functional>
#include <optional>
#include <tuple>
#include <utility>
#include <vector>

#include <fmt/format.h>
#include <imgui.h>
#include <imgui_internal.h>

#include "desk.hpp"
#include "file_menu.hpp"
#include "graphs.hpp"
#include "heartline/design/edit.hpp"
#include "heartline/design/laying.hpp"
#include "inspector.hpp"
#include "lesson_view.hpp"
#include "menu_bar.hpp"
#include "report_panel.hpp"
#include "survey.hpp"
#include "timeline.hpp"
#include "view_options.hpp"
#include "viewport.hpp"

namespace heartline {

struct Studio::Parts {
  Parts(std::filesystem::path rides, const std::filesystem::path& autosave, double patience)
      : document(autosave),
        files(document, std::move(rides), patience),
        patient(patience == forEver) {}

  Document document;
  FileMenu files;
  bool patient;
  Desk desk;
  Viewport viewport;
  Timeline timeline;
  Graphs graphs;
  TrackAxis axis{0, 1, {0, 1}};
  std::optional<Lesson> lesson;
  std::vector<Shortcut> pressed;
  Request request = Request::None;

  double footShare = 0.48;  ///< Of the window's height.

  // These follow from the ride.
  int revision = -1;
  double length = 0;
  std::vector<std::optional<int>> untouched;
  Survey survey;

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
      case Shortcut::Copy: return copySelection(desk);
      case Shortcut::ShowFolder: request = Request::ShowFolder; return;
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
    double at = desk.object ? ride().course.objects[*desk.object].at : desk.cursor;
    if (desk.piece)
      at = (ride().course.pieces[*desk.piece].from + ride().course.pieces[*desk.piece].to) / 2;
    return ride().curve.at(at).position;
  }

  void takeShortcuts(bool closesMenu) {
    for (const Shortcut shortcut : std::exchange(pressed, {})) {
      if (shortcut == Shortcut::Leave && closesMenu) {
        ImGui::ClosePopupsOverWindow(nullptr, true);
      } else if (shortcut == Shortcut::Quit || (!files.busy() && !lesson)) {
        act(shortcut);
        applyEdit();
      } else if (shortcut == Shortcut::Leave) {
        files.busy() ? files.cancel() : lesson.reset();
      }
    }
  }

  void refuse(const std::string& why) { document.message = {"Not done: " + why, true}; }

  bool attempt(const Edit& edit) {
    const std::size_t objects = ride().course.objects.size();
    const std::size_t pieces = ride().course.pieces.size();
    const auto refusal = document.draft().attempt(edit);
    document.message = {};
    if (const Course& now = ride().course;
        now.pieces.size() < pieces && now.objects.size() < objects)
      document.message = {fmt::format("Its {} objects went with it. Undo brings them back.",
                                      objects - now.objects.size()),
                          true};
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
    const auto piece = std::exchange(desk.nextPiece, std::nullopt);
    const auto stretch = std::exchange(desk.nextStretch, std::nullopt);
    const std::string remark = std::exchange(desk.remark, {});
    if (std::exchange(desk.editIsSlow, false)) {
      desk.object.reset();  // A fill numbers them afresh.
      attemptAsJob(edit);
    } else if (edit && attempt(edit)) {
      if (point) desk.point = point;
      if (object) desk.selectObject(*object);
      if (piece) desk.selectPiece(ride(), *piece);
      if (stretch) desk.stretch = stretch;
      if (!remark.empty()) document.message = {remark};
    }
    if (files.takeReplaced()) {
      desk = {.units = desk.units};
      survey = {};
      viewport.frameAll(ride(), true);
      revision = -1;
      length = ride().curve.length();
    }
    desk.fitTo(ride());
    if (std::exchange(revision, document.draft().revision()) != document.draft().revision())
      follow();
  }

  /// Brings all that is shown up to date with the ride.
  void follow() {
    const bool grew = ride().curve.length() > std::exchange(length, ride().curve.length()) + 10 &&
                      !ImGui::IsAnyItemActive() && !ImGui::IsMouseDown(ImGuiMouseButton_Left);
    if (grew) viewport.frameAll(ride());
    if (grew || (desk.element.length == 0 && desk.element.height == 0))
      desk.element = suggestedElement(ride(), desk.element.kind);
    survey.follow(ride(), desk);
    untouched.resize(survey.sheet.chart.objects.size());
  }

  void goToFinding(double at) {
    const std::vector<CourseObject>& objects = ride().course.objects;
    desk.cursor = std::min(at, ride().curve.length());
    desk.selectNothing();
    if (!ride().course.pieces.empty()) desk.piece = pieceAt(ride().course, at);
    for (std::size_t i = 0; i < objects.size(); ++i) {
      if (objects[i].at == at && (!desk.object || isHazard(objects[i].kind))) desk.selectObject(i);
    }
    viewport.flyTo(ride().curve.at(desk.cursor).position, 130);
  }

  void drawCheck() {
    drawViewOptions(desk);
    for (const std::string& done : document.notes) label(done, doubtful);
    if (const auto at = drawReport(survey.report, survey.isCurrent(), desk.units)) goToFinding(*at);
  }

  void drawFoot(const Strip& foot) {
    beginPanel("foot", foot.corner, foot.size, 0,
               ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse);
    const ImVec2 start = ImGui::GetCursorScreenPos();
    const float gutter = px(96);
    axis.left = start.x + gutter;
    axis.width = std::max(1.0F, ImGui::GetContentRegionAvail().x - gutter);
    // In a drag the track's length may change, and the axis must not move under the mouse.
    if (!ImGui::IsWindowFocused() || !ImGui::IsAnyItemActive())
      axis.shown = desk.zoomed.value_or(Vec2{0, ride().curve.length()});
    ImGui::SetCursorScreenPos(toImGui(foot.corner));
    ImGui::InvisibleButton("edge", {static_cast<float>(foot.size.x), px(7)});
    if (ImGui::IsItemHovered()) ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeNS);
    if (ImGui::IsItemActive())
      footShare =
          std::clamp(1.0 - ImGui::GetMousePos().y / ImGui::GetIO().DisplaySize.y, 0.25, 0.85);
    ImGui::SetCursorScreenPos(start);
    timeline.draw(ride(), survey.sheet, survey.report.problems, axis, desk);
    drawGraphChoices(desk);
    graphs.draw(ride(), survey.plots, survey.report.problems, axis, desk);
    ImGui::End();
  }

  void drawPanels(const Vec2& corner, const Vec2& size) {
    const auto wanted = [&] {
      return std::tuple{desk.measure, desk.compared, desk.graphs, desk.parLine};
    };
    const auto before = wanted();
    const double gap = px(6);
    const double left = px(310) + gap;
    const double right = size.x < px(1100) ? 0 : px(240);  // A small window has a tab for it.
    const double tall = std::max(1.0, (1 - footShare) * size.y - gap);
    desk.preview.clear();
    beginPanel("inspector", corner, {left - gap, size.y});
    drawInspector(
        ride(), survey.closed, desk, right > 0 ? std::function<void()>() : [&] { drawCheck(); });
    ImGui::End();
    if (right > 0) {
      beginPanel("report", corner + Vec2{size.x - right, 0}, {right, tall});
      drawCheck();
      ImGui::End();
    }
    drawFoot({corner + Vec2{left, tall + gap}, glm::max(size - Vec2{left, tall + gap}, 1.0)});
    if (wanted() != before) revision = -1;

    const Strip clear{corner + Vec2{left, 0}, {size.x - left - right, tall}};
    viewport.draw(ride(), survey, desk, clear);
    const auto write = [&](const Vec2& at, const ImVec4& colour, const std::string& text) {
      ImGui::GetBackgroundDrawList()->AddText(
          toImGui(clear.corner + at), ImGui::GetColorU32(colour),
          wrappedTo(text, static_cast<float>(clear.size.x - 12)).c_str());
    };
    write({6, 2}, document.message.bad ? bad : good, document.message.text);
    const auto [verdict, colour] = verdictOf(survey.report, survey.isCurrent());
    write({6, tall - px(18)}, right > 0 ? ImVec4{1, 1, 1, 0.55F} : colour,
          right > 0 ? "Drag to orbit, right-drag to pan, wheel to zoom" : verdict);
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

void Studio::applyFrames(const std::string& name, const Course& from) {
  const Edit edit = [from](const Ride& ride) {
    Course course = ride.course;
    course.frames = from.frames;
    course.rolls = from.rolls;
    course.shape.kind = from.shape.kind;
    return clippedToTrack(std::move(course));
  };
  Parts& parts = *parts_;
  const auto apply = [&parts, edit] {
    parts.document.draft().settle();
    if (parts.attempt(edit))
      parts.document.message = {"The overlay's settings are in the course. Save to keep them."};
  };
  name.empty() ? apply() : parts.files.open(name, apply);
}

Units& Studio::units() {
  return parts_->desk.units;
}

std::string Studio::usersWords() const {
  const Course& course = parts_->ride().course;
  return course.name + course.author + parts_->document.file().string() +
         parts_->document.message.text + parts_->files.namesOnShow();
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
  scaleTools();
  const bool inMenu = !parts.files.busy() && ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup);
  parts.takeShortcuts(inMenu);
  drawMenuBar(parts.document, parts.desk, parts.files, parts.lesson, parts.pressed);
  parts.applyEdit();
  parts.takeShortcuts(false);

  const double gap = px(6);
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
  parts.survey.collect(parts.ride(), parts.desk, inGesture);
  // A picture that is taken of the studio must not depend on the machine's speed.
  if (parts.patient && !inGesture) parts.survey.await(forEver);
  return std::exchange(parts.request, Request::None);
}

Scene Studio::scene() const {
  const Parts& parts = *parts_;
  Moment moment;
  moment.tick = tickAt(parts.ride().motion, parts.desk.cursor);
  moment.touchedAt = parts.untouched;
  Scene scene{parts.ride(), parts.survey.sheet.chart, moment, parts.viewport.camera()};
  scene.keepPassed = scene.drafting = true;
  scene.bare = parts.lesson.has_value();
  scene.guides = parts.lesson ? nullptr : &parts.survey.guides;
  return scene;
}

}  // namespace heartline
