#include "heartline/ui/screens.hpp"
#include "screen.hpp"

namespace heartline {
namespace {

class SettingsScreen : public ScreenBase {
 public:
  using ScreenBase::ScreenBase;

  void cover() override { page_.awaiting.reset(); }
  bool showsMenu() const override { return !page_.awaiting; }
  NoticePlace noticePlace() const override { return NoticePlace::BesideHeading; }

  Route handle(const SDL_Event& /*event*/, const Meaning& meaning) override {
    if (!page_.awaiting) return {};
    const Slot slot = *page_.awaiting;
    const bool cancelled = meaning.pause || (meaning.menu && meaning.menu->click);
    if (!cancelled && (!meaning.code || commons.controls.device() != slot.device)) return {};
    page_.awaiting.reset();
    if (!cancelled) rebind(slot, *meaning.code);
    return {};
  }

  Route draw(const Ui& ui) override {
    const Choice choice = drawSettings(ui, page_, commons.settings, medalCount(commons.profile));
    return choice == Choice::Back ? Route(route::Back{}) : Route();
  }

 private:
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
};

}  // namespace

ScreenPointer settingsScreen(Commons& commons) {
  return std::make_unique<SettingsScreen>(commons);
}

}  // namespace heartline
