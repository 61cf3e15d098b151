#include <array>
#include <utility>

#include "heartline/modes/daily.hpp"
#include "heartline/player/challenges.hpp"
#include "heartline/ui/screens.hpp"
#include "screen.hpp"

namespace heartline {
namespace {

class TitleScreen : public ScreenBase {
 public:
  using ScreenBase::ScreenBase;

  NoticePlace noticePlace() const override { return NoticePlace::BottomRight; }

  Route draw(const Ui& ui) override {
    constexpr std::array<std::pair<Choice, Screen>, 9> doors{
        {{Choice::Tour, Screen::Tour},
         {Choice::Endless, Screen::Endless},
         {Choice::Daily, Screen::Daily},
         {Choice::MyRides, Screen::MyRides},
         {Choice::Replays, Screen::Replays},
         {Choice::Settings, Screen::Settings},
         {Choice::Studio, Screen::Studio},
         {Choice::Party, Screen::Party},
         {Choice::Challenges, Screen::Challenges}}};
    const Profile& profile = commons.profile;
    const TourRide& next = commons.tour[suggestedRide(commons.tour, profile)];
    int rides = 0;
    for (const TourRide& ride : commons.tour) rides += 1 + static_cast<int>(ride.encore.size());
    const TitlePage page{next.name,
                         medalCount(profile),
                         topMedal * rides,
                         dateText(today()),
                         profile.bests.empty(),
                         streakOn(commons.logbook, today()),
                         challengesDone(commons.logbook)};
    const Choice choice = drawTitle(ui, page, commons.settings.view);
    if (choice == Choice::Ride) return route::toTourRide(next.id, next.name);
    if (choice == Choice::Quit) return route::Quit{};
    for (const auto& [door, screen] : doors) {
      if (choice == door) return route::Visit{screen};
    }
    return {};
  }
};

}  // namespace

ScreenPointer titleScreen(Commons& commons) {
  return std::make_unique<TitleScreen>(commons);
}

}  // namespace heartline
