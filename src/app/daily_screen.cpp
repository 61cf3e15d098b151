// The calendar of Dailies. The selected day's ride is made as a job, and takes over the backdrop.
#include <utility>

#include "heartline/app/shelves.hpp"
#include "results.hpp"
#include "screen.hpp"

namespace heartline {
namespace {

class DailyScreen : public ScreenBase {
 public:
  using ScreenBase::ScreenBase;

  void enter(const std::string& /*file*/) override {
    page_.today = page_.selected = today();
    open();
  }

  void cover() override { opening_ = {}; }
  void uncover(Screen /*gone*/) override {
    page_.today = today();
    if (!page_.preview.ride) open();
  }

  Route advance(double seconds) override {
    clock_ += seconds;
    if (opened_ != page_.selected) open();
    collect(0);
    return opening_.pending() ? Route() : carryOut(std::exchange(chosen_, Choice::None));
  }

  Route draw(const Ui& ui) override {
    const Choice choice = drawDaily(ui, page_, commons.profile, commons.logbook,
                                    commons.settings.view.reducedMotion ? 0 : clock_);
    if (choice == Choice::Back) {
      opening_ = {};
      return route::Back{};
    }
    if (choice == Choice::CopyResult) copyBest();
    if (choice != Choice::Ride && choice != Choice::Practise) return {};
    if (!opening_.pending()) return carryOut(choice);
    chosen_ = choice;
    return {};
  }

  NoticePlace noticePlace() const override {
    return page_.preview.ride ? NoticePlace::OverMap : NoticePlace::UnderCard;
  }

 private:
  void open() {
    opened_ = page_.selected;
    chosen_ = Choice::None;
    opening_ = Job<Preview>([date = opened_] { return previewOf({dateText(date)}, date); });
    collect(commons.patience);
  }

  void collect(double patience) {
    if (opening_.ready(patience)) {
      page_.preview = opening_.take();
      if (opened_ != page_.today) page_.preview.remark = "The Daily of " + dateText(opened_);
      if (page_.preview.ride) commons.backdrop.changeTo(*page_.preview.ride);
    } else if (opening_.pending()) {
      page_.preview = {.opening = opening_.progress()};
    }
  }

  void copyBest() {
    const std::string key = dailyKey(page_.selected);
    const std::optional<Best> unaided = bestOf(commons.profile, key);
    copyDailyLine(commons, page_.selected,
                  unaided ? *unaided : *bestOf(commons.profile, noFailKeyOf(key)), !unaided);
  }

  Route carryOut(Choice choice) const {
    if (choice == Choice::None || !page_.preview.ride) return {};
    return route::Load{page_.preview.ride->course.name, [choice, preview = page_.preview] {
                         if (choice == Choice::Practise)
                           return route::Board{Play(Mode::Practice, *preview.ride)};
                         Play play(Mode::Scored, *preview.ride);
                         play.recordKey = preview.recordKey;
                         play.daily = preview.daily;
                         return route::Board{std::move(play)};
                       }};
  }

  DailyPage page_;
  Date opened_{};
  Job<Preview> opening_;
  Choice chosen_ = Choice::None;  ///< While the day was still opening.
  double clock_ = 0;
};

}  // namespace

ScreenPointer dailyScreen(Commons& commons) {
  return std::make_unique<DailyScreen>(commons);
}

}  // namespace heartline
