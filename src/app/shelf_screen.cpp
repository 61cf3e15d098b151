// A list of rides, replays, songs or a park's coasters. The selected one is opened as a job, and
// takes over the backdrop.
#include <utility>

#include "heartline/app/shelves.hpp"
#include "screen.hpp"

namespace heartline {
namespace {

class ShelfScreen : public ScreenBase {
 public:
  ShelfScreen(Commons& shared, Screen which) : ScreenBase(shared), which_(which) {}

  void enter(const std::string& file) override {
    dropped_ = file;
    shelf_ = stocked();
    open();
  }

  void cover() override { opening_ = {}; }

  /// After a ride the selection stays with it.
  void uncover(Screen gone) override {
    if (gone != Screen::Ride && (which_ != Screen::MyRides || gone == Screen::Loading))
      return open();
    const std::string source = shelf_.cards.empty() ? "" : card().source;
    shelf_ = stocked();
    for (int i = 0; i < std::ssize(shelf_.cards); ++i) {
      if (shelf_.cards[i].source == source) shelf_.selected = i;
    }
    open();
  }

  Route advance(double seconds) override {
    clock_ += seconds;
    if (opened_ != shelf_.selected) open();
    collect(0);
    return opening_.pending() ? Route() : carryOut(std::exchange(chosen_, Choice::None));
  }

  Route draw(const Ui& ui) override {
    const Choice choice =
        drawShelf(ui, shelf_, commons.profile, commons.settings.view.reducedMotion ? 0 : clock_);
    if (choice == Choice::Back) {
      opening_ = {};
      return route::Back{};
    }
    if (choice == Choice::Rework && !card().coaster)
      return route::Visit{Screen::Studio, card().source};
    if (!opening_.pending()) return carryOut(choice);
    if (choice != Choice::None) chosen_ = choice;
    return {};
  }

  NoticePlace noticePlace() const override {
    return shelf_.preview.ride ? NoticePlace::OverMap : NoticePlace::UnderCard;
  }

 private:
  const Card& card() const { return shelf_.cards[shelf_.selected]; }

  Shelf stocked() {
    if (which_ == Screen::Coasters) return coastersShelf(dropped_);
    if (which_ == Screen::Songs)
      return songsShelf(dropped_.empty() ? songsCard().source : dropped_);
    if (which_ == Screen::MyRides) {
      Shelf shelf = ridesShelf(commons.store.path(ridesFolder));
      shelf.cards.push_back(songsCard());
      return shelf;
    }
    return replaysShelf(dropped_.empty() ? contentsOf(commons.store.path(replaysFolder))
                                         : std::vector<std::filesystem::path>{dropped_});
  }

  void open() {
    opened_ = shelf_.selected;
    chosen_ = Choice::None;
    opening_ = {};
    if (shelf_.cards.empty()) return;
    opening_ = Job<Preview>([selected = card()] { return previewOf(selected, {}); });
    collect(commons.patience);
  }

  void collect(double patience) {
    if (opening_.ready(patience)) {
      shelf_.preview = opening_.take();
      if (which_ == Screen::MyRides && shelf_.cards.size() == 1)
        shelf_.preview.remark += " " + shelf_.whenEmpty;
      if (shelf_.preview.ride) commons.backdrop.changeTo(*shelf_.preview.ride);
    } else if (opening_.pending()) {
      shelf_.preview = {.opening = opening_.progress()};
    }
  }

  Route carryOut(Choice choice) const {
    if (choice != Choice::None && shelf_.preview.leadsOn && isParkFile(card().source))
      return route::Visit{Screen::Coasters, card().source};
    if (choice != Choice::None && shelf_.preview.leadsOn)
      return route::Visit{isSongFile(card().source) ? Screen::Song : Screen::Songs, card().source};
    if (choice == Choice::None || !shelf_.preview.ride) return {};
    if (choice == Choice::Rework) {
      const Course& course = shelf_.preview.ride->course;
      return route::Visit{Screen::Studio, commons.store.keepRide(course.name, course).string()};
    }
    return route::Load{
        shelf_.preview.ride->course.name,
        [choice, preview = shelf_.preview, source = card().coaster ? "" : card().source] {
          if (preview.replay)
            return route::Board{
                Play(choice == Choice::Watch ? Mode::Watch : Mode::Scored, *preview.replay)};
          Play play(choice == Choice::Practise ? Mode::Practice : Mode::Scored, *preview.ride);
          if (play.mode == Mode::Scored) play.recordKey = preview.recordKey;
          play.source = source;
          play.notes = preview.notes;
          return route::Board{std::move(play)};
        }};
  }

  Screen which_;
  std::string dropped_;  ///< A replay to list on its own, a folder of songs, or a park.
  Shelf shelf_;
  int opened_ = 0;
  Job<Preview> opening_;
  Choice chosen_ = Choice::None;  ///< While the card was still opening.
  double clock_ = 0;
};

}  // namespace

ScreenPointer shelfScreen(Commons& commons, Screen which) {
  return std::make_unique<ShelfScreen>(commons, which);
}

}  // namespace heartline
