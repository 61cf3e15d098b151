// What follows the last ride of the Tour.
#include "heartline/ui/screens.hpp"
#include "screen.hpp"

namespace heartline {
namespace {

class EndingScreen : public ScreenBase {
 public:
  using ScreenBase::ScreenBase;

  void enter(const std::string& /*file*/) override { age_ = 0; }

  Route advance(double seconds) override {
    age_ += seconds;
    return {};
  }

  Route draw(const Ui& ui) override {
    const Choice choice = drawEnding(ui, commons.tour, commons.profile, age_);
    return choice == Choice::Tour ? Route(route::Visit{Screen::Tour}) : Route();
  }

 private:
  double age_ = 0;
};

}  // namespace

ScreenPointer endingScreen(Commons& commons) {
  return std::make_unique<EndingScreen>(commons);
}

}  // namespace heartline
