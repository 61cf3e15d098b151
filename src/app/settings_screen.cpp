#include "heartline/ui/screens.hpp"
#include "naming.hpp"
#include "screen.hpp"

namespace heartline {
namespace {

class SettingsScreen : public ScreenBase {
 public:
  using ScreenBase::ScreenBase;

  void enter(const std::string& /*file*/) override { cover(); }
  void cover() override {
    page_.awaiting.reset();
    page_.calibration.reset();
    naming_.close();
  }
  bool swallows(const SDL_Event& event, const Meaning& /*meaning*/) override {
    return naming_.swallows(event);
  }
  bool showsMenu() const override { return !page_.awaiting && !page_.calibration; }
  bool makesItsOwnSound() const override { return page_.calibration.has_value(); }
  bool takesText() const override { return naming_.isOpen(); }
  NoticePlace noticePlace() const override { return NoticePlace::BesideHeading; }

  Route handle(const SDL_Event& /*event*/, const Meaning& meaning) override {
    if (page_.calibration) hearTap(*page_.calibration, meaning);
    if (!page_.awaiting) return {};
    const Slot slot = *page_.awaiting;
    const bool cancelled = meaning.pause || (meaning.menu && meaning.menu->click);
    if (!cancelled && (!meaning.code || commons.controls.device() != slot.device)) return {};
    page_.awaiting.reset();
    if (!cancelled) rebind(slot, *meaning.code);
    return {};
  }

  Route advance(double seconds) override {
    frame_ = seconds;
    if (!page_.calibration) return {};
    Calibration& calibration = *page_.calibration;
    if (calibration.complete()) {
      const std::optional<double> latency = calibration.latency();
      commons.settings.latency = latency.value_or(commons.settings.latency);
      commons.notice = {calibrationText(latency)};
    }
    commons.stage.orchestra().click(calibration.clock += seconds, 0);
    if (calibration.complete() || calibration.clock > Calibration::longest)
      page_.calibration.reset();
    return {};
  }

  Route draw(const Ui& ui) override {
    if (naming_.isOpen()) {
      naming_.draw(ui);
      return {};
    }
    const Choice choice = drawSettings(ui, page_, commons.settings, medalCount(commons.profile));
    if (choice == Choice::Rename) naming_.open(commons.settings.name, menu);
    return choice == Choice::Back ? Route(route::Back{}) : Route();
  }

 private:
  void hearTap(Calibration& calibration, const Meaning& meaning) {
    if (meaning.pause || meaning.interrupted || (meaning.menu && meaning.menu->back))
      return page_.calibration.reset();
    // It came at some time since the last frame.
    if (meaning.code || (meaning.menu && meaning.menu->click))
      calibration.tap(calibration.clock + frame_ / 2);
  }

  void rebind(const Slot& slot, int code) {
    Bindings& bindings = commons.settings.bindings;
    const Codes before = bindings.of(slot.device);
    const std::optional<Action> holder = actionOf(before, code);
    const bool done = bind(bindings, slot, code);
    if (!holder || holder == slot.action) return;
    const KeyNames keys = commons.controls.names(bindings);
    const int freed = before.at(static_cast<std::size_t>(slot.action)).at(slot.column);
    commons.notice = {rebindingText(*holder, keys.name(slot.device, code),
                                    freed == unbound ? "" : keys.name(slot.device, freed), done)};
  }

  SettingsPage page_;
  Naming naming_;
  double frame_ = 0;  ///< Seconds that the last one took.
};

}  // namespace

ScreenPointer settingsScreen(Commons& commons) {
  return std::make_unique<SettingsScreen>(commons);
}

}  // namespace heartline
