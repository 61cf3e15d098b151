#include <chrono>

#include "heartline/course/random.hpp"
#include "heartline/modes/daily.hpp"
#include "heartline/ui/screens.hpp"
#include "screen.hpp"

namespace heartline {
namespace {

class EndlessScreen : public ScreenBase {
 public:
  using ScreenBase::ScreenBase;

  void enter(const std::string& /*file*/) override { findBestRun(); }
  void uncover(Screen /*gone*/) override { findBestRun(); }

  Route draw(const Ui& ui) override {
    const int generator = seed_.generator;
    const Choice choice = drawEndless(ui, seed_, bestOf(commons.profile, endlessKeyOf(generator)),
                                      bestRun_ ? &*bestRun_ : nullptr);
    if (seed_.generator != generator) findBestRun();
    if (choice == Choice::Shuffle) seed_.number = random_.below(seedCount);
    if (choice == Choice::Back) return route::Back{};
    if (choice != Choice::Ride) return {};
    return route::Load{"Endless", [seed = seed_] { return route::Board{endlessPlay(seed)}; }};
  }

 private:
  void findBestRun() {
    const std::optional<Replay> best = commons.store.loadGhost(
        commons.profile, endlessKeyOf(seed_.generator), commons.settings.speed < 1);
    bestRun_ = best ? best->endless : std::nullopt;
  }

  std::optional<EndlessRun> bestRun_;
  Random random_{
      static_cast<std::uint64_t>(std::chrono::system_clock::now().time_since_epoch().count())};
  Seed seed_{newestGenerator, random_.below(seedCount)};
};

}  // namespace

ScreenPointer endlessScreen(Commons& commons) {
  return std::make_unique<EndlessScreen>(commons);
}

}  // namespace heartline
