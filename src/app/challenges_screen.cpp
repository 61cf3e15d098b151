#include "heartline/ui/screens.hpp"
#include "screen.hpp"

namespace heartline {
namespace {

class ChallengesScreen : public ScreenBase {
 public:
  using ScreenBase::ScreenBase;

  NoticePlace noticePlace() const override { return NoticePlace::BesideHeading; }

  Route draw(const Ui& ui) override {
    const Choice choice =
        drawChallenges(ui, tab_, commons.logbook, commons.settings, medalCount(commons.profile));
    return choice == Choice::Back ? Route(route::Back{}) : Route();
  }

 private:
  int tab_ = 0;
};

}  // namespace

ScreenPointer challengesScreen(Commons& commons) {
  return std::make_unique<ChallengesScreen>(commons);
}

}  // namespace heartline
