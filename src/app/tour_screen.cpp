// The journey through the parks.
#include <utility>

#include "heartline/app/shelves.hpp"
#include "screen.hpp"

namespace heartline {
namespace {

class TourScreen : public ScreenBase {
 public:
  using ScreenBase::ScreenBase;

  void enter(const std::string& /*file*/) override {
    page_.selected = suggestedRide(commons.tour, commons.profile);
    open();
  }

  void cover() override { opening_ = {}; }

  /// The selection moves on with the rides.
  void uncover(Screen gone) override {
    const std::string& ridden = commons.backdrop.play().ride.course.name;
    for (int i = 0; gone == Screen::Ride && i < std::ssize(commons.tour); ++i) {
      if (commons.tour[i].name == ridden) page_.selected = i;
    }
    open();
  }

  Route advance(double seconds) override {
    clock_ += seconds;
    if (opened_ != page_.selected) open();
    collect(0);
    return {};
  }

  Route draw(const Ui& ui) override {
    const TourRide& ride = commons.tour[page_.selected];
    switch (drawTour(ui, page_, commons.tour, commons.profile,
                     commons.settings.view.reducedMotion ? 0 : clock_)) {
      case Choice::Back: opening_ = {}; return route::Back{};
      case Choice::Ride: return route::toTourRide(ride.id, ride.name);
      case Choice::Encore: return route::toTourRide(ride.encore[0].id, ride.encore[0].name);
      case Choice::Practise: return route::toTourRide(ride.id, ride.name, Mode::Practice);
      case Choice::Replays:
        return route::Visit{Screen::Replays, commons.store.fileOfGhost(ride.id).string()};
      default: return {};
    }
  }

  NoticePlace noticePlace() const override { return NoticePlace::LeftOfTour; }

 private:
  void open() {
    opened_ = page_.selected;
    const TourRide& ride = commons.tour[opened_];
    std::error_code absent;
    page_.hasOldGhost = std::filesystem::exists(commons.store.fileOfGhost(ride.id), absent);
    page_.preview = {.opening = 0};
    menu.reset();
    opening_ = Job<Preview>([ride] { return previewOf({ride.name, ride.id, &ride}, {}); });
    collect(commons.patience);
  }

  void collect(double patience) {
    if (!opening_.ready(patience)) return;
    page_.preview = opening_.take();
    if (page_.preview.ride) commons.backdrop.changeTo(*page_.preview.ride);
  }

  TourPage page_;
  int opened_ = 0;
  Job<Preview> opening_;
  double clock_ = 0;
};

}  // namespace

ScreenPointer tourScreen(Commons& commons) {
  return std::make_unique<TourScreen>(commons);
}

}  // namespace heartline
