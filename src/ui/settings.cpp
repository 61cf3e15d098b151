#include <algorithm>
#include <array>
#include <cmath>
#include <optional>
#include <string>
#include <string_view>

#include <fmt/format.h>

#include "format.hpp"
#include "heartline/player/display.hpp"
#include "heartline/ui/screens.hpp"
#include "parts.hpp"

namespace heartline {
namespace {

constexpr double pageWidth = 660;
constexpr Rect firstRow{{pageMargin, 196}, {pageWidth, 48}};

constexpr std::array actionLabels{"Left",    "Right",      "Duck",     "Jump",
                                  "Restart", "Front seat", "Heartbeat"};

void shareSlider(Menu& menu, int row, const char* label, double& value, double low = 0) {
  menu.slider(firstRow.below(row), label, value, {low, 1, 0.1}, percentText(value));
}

void hint(const Canvas& canvas, std::string_view words) {
  canvas.text({pageMargin + 4, 622}, words, Type::Small, ink::mist, Align::Left, 1, pageWidth);
}

void drawPicture(const Ui& ui, Settings& settings, int medals) {
  constexpr std::array presets{"Automatic", "Low", "Medium", "High"};
  Menu& menu = ui.menu;
  int preset = settings.quality ? 1 + static_cast<int>(*settings.quality) : 0;
  preset = (preset + 4 + menu.stepper(firstRow, "Quality", presets.at(preset))) % 4;
  settings.quality = preset == 0 ? std::nullopt : std::optional(static_cast<Quality>(preset - 1));
  if (settings.quality) settings.steppedDown.reset();  // So that Automatic tries afresh.
  menu.toggle(firstRow.below(1), "Fullscreen", settings.fullscreen);
  menu.toggle(firstRow.below(2), "Front seat", settings.view.frontSeat);
  menu.toggle(firstRow.below(3), "Race your best as a ghost", settings.ghost);
  // Automatic, and then each half from 1 up.
  constexpr int scales = static_cast<int>(2 * largestScale);
  const int scale = settings.scale ? static_cast<int>(std::lround(2 * *settings.scale)) - 1 : 0;
  if (const int way = menu.stepper(firstRow.below(4), "Window scale",
                                   settings.scale ? percentText(*settings.scale) : "Automatic")) {
    const int next = (scale + scales + way) % scales;
    settings.scale = next == 0 ? std::nullopt : std::optional((next + 1) / 2.0);
  }
  drawColourChoice(ui, firstRow.below(5), settings.livery, medals);
}

void drawComfort(const Ui& ui, Settings& settings) {
  Menu& menu = ui.menu;
  ViewSettings& view = settings.view;
  menu.toggle(firstRow, "Reduced motion", view.reducedMotion);
  shareSlider(menu, 1, "Camera roll", view.roll);
  menu.slider(firstRow.below(2), "Field of view", view.fieldOfView, {50, 90, 5},
              fmt::format("{:.0f}°", view.fieldOfView));
  shareSlider(menu, 3, "Shake", view.shake);
  shareSlider(menu, 4, "Ride speed", settings.speed, slowestSpeed);
  menu.toggle(firstRow.below(5), "Gamepad rumble", settings.rumble);
  menu.toggle(firstRow.below(6), "Feet and miles an hour", settings.units.imperial);
  hint(ui.canvas, "A slower ride still wins medals. It keeps a record and a ghost of its own.");
}

/// Returns whether the name is to be changed.
bool drawPlayer(const Ui& ui, Settings& settings) {
  constexpr double step = (largestText - 1) / 2;
  Menu& menu = ui.menu;
  const bool rename =
      menu.button(firstRow, settings.name.empty() ? "Give your name, for your replays"
                                                  : "Name on your replays: " + settings.name);
  menu.toggle(firstRow.below(1), "No-fail", settings.noFail);
  menu.toggle(firstRow.below(2), "High-contrast hazards", settings.view.highContrast);
  if (const int way = menu.stepper(firstRow.below(3), "Text size", percentText(settings.textSize)))
    settings.textSize = std::min(
        largestText, 1 + step * static_cast<double>(
                                    (std::lround((settings.textSize - 1) / step) + 3 + way) % 3));
  hint(ui.canvas,
       "No-fail rides on with no lives, from the next run, with its own records. Not in Endless.");
  return rename;
}

void drawTaps(const Ui& ui, const Calibration& calibration) {
  const Canvas& canvas = ui.canvas;
  const Rect row = firstRow.below(5);
  canvas.text(row.centre(), "Press any key or button on each click that you hear", Type::Body,
              ink::white, Align::Centre, 1, pageWidth);
  // Nothing here shows the beat, or the eye would keep time in place of the ear.
  for (int tap = 0; tap < Calibration::tapsWanted; ++tap)
    canvas.disc(row.below(1).at((tap + 2.5) / (Calibration::tapsWanted + 4), 0.5), 12,
                tap < std::ssize(calibration.taps) ? ink::gold : ink::white.faded(0.2));
  hint(canvas, ui.keys.back() + " leaves the delay as it was.");
}

void drawSound(const Ui& ui, SettingsPage& page, Settings& settings) {
  Menu& menu = ui.menu;
  Volumes& volumes = settings.volumes;
  shareSlider(menu, 0, "Music", volumes.music);
  shareSlider(menu, 1, "Wind and wheels", volumes.ride);
  shareSlider(menu, 2, "Coins and warnings", volumes.cues);
  menu.slider(firstRow.below(3), "Sound delay", settings.latency,
              {leastLatency, mostLatency, 0.005},
              fmt::format("{} ms", std::lround(1000 * settings.latency)));
  if (menu.button(firstRow.below(4), "Measure the delay", page.calibration.has_value()))
    page.calibration.emplace();
  if (page.calibration) return drawTaps(ui, *page.calibration);
  hint(ui.canvas, "Wireless headphones and televisions sound late. The music then plays early.");
}

void drawControls(const Ui& ui, SettingsPage& page, Bindings& bindings) {
  const Rect first{firstRow.corner + Vec2{140, 26}, {124, 40}};
  ui.canvas.text(first.at(1, 0) + Vec2{4, -18}, "Keyboard", Type::Small, ink::mist, Align::Centre);
  ui.canvas.text(first.beside(2).at(1, 0) + Vec2{4, -18}, "Gamepad", Type::Small, ink::mist,
                 Align::Centre);
  using enum Action;
  constexpr std::array rows{Left, Right, Duck, Raise, Heartbeat, Restart, View};
  static_assert(rows.size() == actionLabels.size());
  for (int row = 0; row < std::ssize(rows); ++row) {
    const auto action = static_cast<std::size_t>(rows.at(row));
    ui.canvas.text({pageMargin + 4, first.below(row).centre().y}, actionLabels.at(action),
                   Type::Body, ink::white, Align::Left);
    for (int column = 0; column < 4; ++column) {
      const Slot slot{column < 2 ? Device::Keyboard : Device::Gamepad, rows.at(row), column % 2};
      const std::string name =
          ui.keys.name(slot.device, bindings.of(slot.device).at(action).at(slot.column));
      if (ui.menu.button(first.below(row).beside(column),
                         page.awaiting == slot ? "Press one" : name, page.awaiting == slot))
        page.awaiting = slot;
    }
  }
  if (ui.menu.button({first.below(actionLabels.size()).corner, {pageWidth - 140, 40}},
                     "Back to the usual controls"))
    bindings = {};
  hint(ui.canvas, page.awaiting ? "Esc, Start or a click leaves it as it was."
                                : "Esc and Start always pause, and the left stick always steers.");
}

}  // namespace

std::string rebindingText(Action holder, const std::string& taken, const std::string& given,
                          bool done) {
  const char* action = actionLabels.at(static_cast<std::size_t>(holder));
  if (!done)
    return fmt::format("{} is all that {} has. Give {} a second one first.", taken, action, action);
  if (given.empty()) return fmt::format("{} no longer has {}.", action, taken);
  return fmt::format("{} had {}, so it has moved to {}.", action, taken, given);
}

std::string calibrationText(const std::optional<double>& latency) {
  if (!latency) return "Those taps were too uneven to tell. Try again.";
  return fmt::format("The sound delay is now {} ms.", std::lround(1000 * *latency));
}

Choice drawSettings(const Ui& ui, SettingsPage& page, Settings& settings, int medals) {
  constexpr std::array tabs{"Picture", "Comfort", "Sound", "Controls", "Player"};
  const bool back = drawPage(ui, "Settings", pageWidth);
  ui.menu.tabs({{pageMargin, 128}, {pageWidth, 48}}, tabs, page.tab);
  if (page.tab == 0) drawPicture(ui, settings, medals);
  if (page.tab == 1) drawComfort(ui, settings);
  if (page.tab == 2) drawSound(ui, page, settings);
  if (page.tab == 3) drawControls(ui, page, settings.bindings);
  if (page.tab == 4 && drawPlayer(ui, settings)) return Choice::Rename;
  return back ? Choice::Back : Choice::None;
}

}  // namespace heartline
