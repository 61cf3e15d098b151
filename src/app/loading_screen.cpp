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

  Route advance(double seconds) override try {
    age_ += seconds;
    const double patience = std::exchange(patience_, 0);
    if (finding_.ready(patience)) {
      route::Destination found = finding_.take();
      if (const auto* visit = std::get_if<route::Visit>(&found)) return *visit;
      board_ = std::get<route::Board>(std::move(found));
    }
    if (!board_ || !commons.stage.readyFor(board_->play.ride, Stage::Haste::Awaited, patience))
      return {};
    commons.stage.show(board_->play.ride);
    return std::move(*board_);
  } catch (const std::exception& error) {
    commons.notice = {error.what()};
    return route::Back{};
  }

  Route draw(const Ui& ui) override {
    const double progress = board_ ? 0.5 + commons.stage.progress() / 2 : finding_.progress() / 2;
    if (drawLoading(ui, name_, progress, age_) != Choice::Back) return {};
    if (board_) commons.stage.cancel();
    return route::Back{};
  }

 private:
  std::string name_;
  Job<route::Destination> finding_;
  std::optional<route::Board> board_;
  double patience_;
  double age_ = 0;
};

}  // namespace

ScreenPointer loadingScreen(Commons& commons, route::Load load, double patience) {
  return std::make_unique<LoadingScreen>(commons, std::move(load), patience);
}

}  // namespace heartline
