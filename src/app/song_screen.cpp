// A player's song: it is listened to once, and then has a ride for each difficulty.
#include <utility>

#include <fmt/core.h>

#include "heartline/app/shelves.hpp"
#include "heartline/files/rides.hpp"
#include "screen.hpp"

namespace heartline {
namespace {

class SongScreen : public ScreenBase {
 public:
  using ScreenBase::ScreenBase;

  void enter(const std::string& file) override {
    file_ = file;
    song_.reset();
    building_ = {};
    chosen_ = Choice::None;
    listening_ = Job<Recording>([file] { return listenTo(file); });
    collect(commons.patience);
  }

  Route advance(double seconds) override {
    clock_ += seconds;
    collect(0);
    if (busy() || !shelf_.preview.ride || chosen_ == Choice::None) return {};
    return carryOut(std::exchange(chosen_, Choice::None));
  }

  Route draw(const Ui& ui) override {
    const Choice choice =
        drawShelf(ui, shelf_, commons.profile, commons.settings.view.reducedMotion ? 0 : clock_);
    if (choice != Choice::Back) {
      if (choice != Choice::None) chosen_ = choice;
      return {};
    }
    listening_ = {};
    building_ = {};
    song_.reset();
    return route::Back{};
  }

  NoticePlace noticePlace() const override {
    return shelf_.preview.ride ? NoticePlace::OverMap : NoticePlace::UnderCard;
  }

 private:
  bool busy() const { return listening_.pending() || building_.pending(); }

  void collect(double patience) try {
    if (listening_.ready(patience)) {
      song_ = std::make_shared<Recording>(listening_.take());
      built_ = -1;
      for (const std::string& warning : warningsAbout(*song_)) commons.notice = {warning};
    }
    if (song_ && std::exchange(built_, shelf_.selected) != shelf_.selected) {
      building_ = Job<Preview>(
          [song = song_, difficulty = built_ + 1] { return previewOf(*song, difficulty); });
      patience = commons.patience;
    }
    if (building_.ready(patience)) {
      shelf_.preview = building_.take();
      commons.stage.orchestra().keep(song_);
      commons.backdrop.changeTo(*shelf_.preview.ride);
    } else if (busy()) {
      shelf_.preview = {
          .remark = song_ ? "Building its coaster…" : "Listening…",
          .opening = song_ ? 0.6 + 0.4 * building_.progress() : 0.6 * listening_.progress(),
          .name = song_ ? nameOfSong(*song_) : file_.stem().string()};
    }
  } catch (const FileError& error) {
    shelf_.preview = {.remark = withoutFolder(error.what(), file_)};
  }

  Route carryOut(Choice choice) {
    const Course& course = shelf_.preview.ride->course;
    const std::string title = fmt::format("{} {}", course.name, card().name);
    const std::string kept = commons.store.keepRide(title, course).string();
    if (choice == Choice::Rework) return route::Visit{Screen::Studio, kept};
    return route::Load{course.name, [choice, preview = shelf_.preview, kept, song = song_] {
                         Play play(choice == Choice::Practise ? Mode::Practice : Mode::Scored,
                                   *preview.ride);
                         if (play.mode == Mode::Scored) play.recordKey = preview.recordKey;
                         play.source = kept;
                         return route::Board{.play = std::move(play), .song = song};
                       }};
  }

  const Card& card() const { return shelf_.cards[shelf_.selected]; }

  std::filesystem::path file_;
  Job<Recording> listening_;
  std::shared_ptr<const Recording> song_;
  Shelf shelf_ = difficultiesShelf();
  int built_ = -1;
  Job<Preview> building_;
  Choice chosen_ = Choice::None;  ///< It waits until the ride is built.
  double clock_ = 0;
};

}  // namespace

ScreenPointer songScreen(Commons& commons) {
  return std::make_unique<SongScreen>(commons);
}

}  // namespace heartline
