// The wait between choosing a ride and riding it: first the ride is made, then its park.
#include <utility>

#include "heartline/ui/screens.hpp"
#include "screen.hpp"

namespace heartline {
namespace {

class LoadingScreen : public ScreenBase {
 public:
  LoadingScreen(Commons& shared, route::Load load, double patience)
      : ScreenBase(shared),
        name_(std::move(load.name)),
        finding_(std::move(load.find)),
        patience_(patience) {}

  ~LoadingScreen() override {
    if (board_) commons.stage.cancel();  // Or its park could be taken for the next leg of Endless.
  }

  Route handle(const SDL_Event& /*event*/, const Meaning& meaning) override {
    unattended_ = unattended_ || meaning.interrupted;
    return {};
  }

  Route advance(double seconds) override try {
    age_ += seconds;
    const double patience = std::exchange(patience_, 0);
    if (finding_.ready(patience)) {
      route::Destination found = finding_.take();
      if (const auto* visit = std::get_if<route::Visit>(&found)) return *visit;
      board_ = std::get<route::Board>(std::move(found));
      if (board_->song) commons.stage.orchestra().keep(board_->song);
    }
    if (!board_ || !commons.stage.readyFor(board_->play.ride, Stage::Haste::Awaited, patience))
      return {};
    commons.stage.show(board_->play.ride);
    board_->paused = unattended_;
    // After a wait, no ride sets off unannounced.
    if (board_->countdown && age_ > 0) board_->countdown = Session::resumeCountdown;
    return std::move(*board_);
  } catch (const std::exception& error) {
    commons.notice = {error.what()};
    return route::Back{};
  }

  Route draw(const Ui& ui) override {
    const double progress = board_ ? 0.5 + commons.stage.progress() / 2 : finding_.progress() / 2;
    return drawLoading(ui, name_, progress, age_) == Choice::Back ? Route(route::Back{}) : Route();
  }

 private:
  std::string name_;
  Job<route::Destination> finding_;
  std::optional<route::Board> board_;
  double patience_;
  double age_ = 0;
  bool unattended_ = false;  ///< The window has lost the focus, or the gamepad has gone.
};

}  // namespace

ScreenPointer loadingScreen(Commons& commons, route::Load load, double patience) {
  return std::make_unique<LoadingScreen>(commons, std::move(load), patience);
}

}  // namespace heartline
