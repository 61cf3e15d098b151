// One ride of a party, from its countdown to its standings.
#include <algorithm>
#include <utility>

#include "heartline/app/seat.hpp"
#include "heartline/scenery/frustum.hpp"
#include "heartline/ui/party.hpp"
#include "screen.hpp"

namespace heartline {
namespace {

constexpr double secondsToStandings = 1.8;

/// Of a car ahead. The count, the warnings and the finish are heard once, from the last car.
bool isCarsOwn(const Cue& cue) {
  using enum CueKind;
  constexpr std::array own{Coin, Star, Help,    Hit,       ShieldBreak, Ring,    RingSet,
                           Gem,  Jump, Perfect, MeterFull, Heartbeat,   Shatter, Good};
  return std::count(own.begin(), own.end(), cue.kind) > 0;
}

class PartyScreen : public ScreenBase {
 public:
  PartyScreen(Commons& shared, route::Boarding boarding, bool paused)
      : ScreenBase(shared),
        party_(std::move(boarding.party)),
        beacons_(std::move(boarding.beacons)) {
    for (int i = 0; i < count(); ++i)
      seats_.emplace_back(std::move(boarding.plays[i]),
                          std::vector{party_.members[i].source.value_or(keyboardSource)});
    startOver(Session::firstCountdown);
    if (paused) pause();
    if (std::string why = commons.stage.orchestra().takeTrouble(ride().course); !why.empty())
      commons.notice = {std::move(why)};
  }

  void cover() override { pause(); }
  const Play* play() const override { return &seats_[memberIn(0)].play; }
  bool showsMenu() const override { return last().paused() || showsStandings(); }
  bool isRiding() const override { return !showsMenu(); }
  bool makesItsOwnSound() const override { return true; }
  NoticePlace noticePlace() const override {
    if (showsStandings()) return NoticePlace::PastStandings;
    return showsMenu() ? NoticePlace::TopRight : NoticePlace::BesideTrack;
  }

  /// A gamepad that has no seat takes one whose own has gone.
  bool swallows(const SDL_Event& /*event*/, const Meaning& meaning) override {
    const std::optional<int> stranded = strandedMember();
    const bool seated = std::any_of(party_.members.begin(), party_.members.end(),
                                    [&](auto& member) { return member.source == meaning.source; });
    if (!stranded || meaning.source < 0 || !meaning.code || seated) return false;
    party_.members[*stranded].source = meaning.source;
    seats_[*stranded].answerTo(meaning.source);
    return true;
  }

  Route handle(const SDL_Event& event, const Meaning& meaning) override {
    Meaning own = meaningInParty(event, meaning);
    // A gamepad that goes is judged below, by whose it was.
    const bool unplugged = event.type == SDL_CONTROLLERDEVICEREMOVED;
    own.interrupted = own.interrupted && !unplugged;
    for (Seat& seat : seats_) seat.steer(own);
    const bool lost =
        unplugged && std::any_of(party_.members.begin(), party_.members.end(), [&](auto& member) {
          return member.source == event.cdevice.which;
        });
    const bool clicked = own.menu && own.menu->back && own.menu->pointer;
    if (last().paused() && own.pause) {
      resume();
    } else if (own.pause || lost || clicked || (own.interrupted && hasPeople())) {
      pause();
    }
    return {};
  }

  Route advance(double seconds) override {
    Session& rear = seats_[memberIn(0)].play.session;
    const double rate = hasPeople() ? commons.settings.speed : 1;
    const double waited = std::min(seconds, rear.countdown());
    const double passed = waited + (rear.over() ? 1 : rate) * (seconds - waited);
    rear.advance(passed);
    for (int seat = 1; seat < count() && !rear.paused(); ++seat)
      keepAhead(seats_[memberIn(seat)].play.session, rear, ride().motion, seat, passed, waited);
    hear(rate);
    if (rear.over() && !std::exchange(awarded_, true)) settle();
    return {};
  }

  Route draw(const Ui& ui) override {
    const std::string& name = ride().course.name;
    if (last().paused()) {
      const std::optional<int> stranded = strandedMember();
      return choose(drawPartyPause(ui, name, stranded ? party_.members[*stranded].name : ""));
    }
    const Frustum view(scene()->camera, commons.window.drawableSize());
    if (showsStandings()) return choose(drawStandings(ui, party_, name, carsIn(view)));
    drawPartyHud(ui.canvas, party_, *play(), carsIn(view), signsIn(view));
    return {};
  }

  std::optional<Scene> scene() override {
    const CarAhead rear = carIn(0);
    train_.clear();
    for (int seat = 1; seat < count(); ++seat) train_.push_back(carIn(seat));
    Scene scene = sceneOfCar(commons.sceneOf(ride(), last(), true), rear);
    scene.train = train_;
    scene.camera = trainCamera(ride(), rear.moment, scene.view);
    if (last().paused()) lookPastCar(scene, 0.62);
    if (showsStandings()) showWinner(scene);
    return scene;
  }

  void jumpTo(double seconds) override {
    startOver(std::max(0.0, -seconds));
    const int steps = static_cast<int>(std::ceil(10 * seconds));
    for (int step = 0; step < steps; ++step) advance(seconds / steps);
  }

 private:
  int count() const { return static_cast<int>(party_.members.size()); }
  int memberIn(int seat) const { return (seat + count() - party_.seatOf(0)) % count(); }
  const Ride& ride() const { return seats_.front().play.ride; }
  const Session& last() const { return seats_[memberIn(0)].play.session; }
  bool showsStandings() const { return awarded_ && last().moment().overFor >= secondsToStandings; }

  bool hasPeople() const {
    return std::any_of(party_.members.begin(), party_.members.end(),
                       [](const Member& member) { return member.source.has_value(); });
  }

  std::optional<int> strandedMember() const {
    for (int i = 0; i < count(); ++i) {
      const int source = party_.members[i].source.value_or(keyboardSource);
      if (source >= 0 && !commons.controls.has(source)) return i;
    }
    return std::nullopt;
  }

  /// Each seat has a rider of its own, who tells it from the others without its colour.
  CarAhead carIn(int seat) const {
    const int member = memberIn(seat);
    return {momentInTrain(seats_[member].play.session, last(), ride(), seat, count()),
            rgb(partyColours.at(party_.members[member].colour).colour),
            {static_cast<RiderKind>(member)}};
  }

  std::vector<PartyCar> carsIn(const Frustum& view) const {
    std::vector<PartyCar> cars;
    for (int i = 0; i < count(); ++i) {
      const Member& member = party_.members[i];
      const Moment moment = carIn(party_.seatOf(i)).moment;
      const Frame frame = frameAt(ride().track, cartAt(ride().motion, moment).distance);
      std::string controls = member.source ? "Gamepad" : "Bot";
      if (member.source.value_or(0) < 0) controls = keysOfHalf(*member.source);
      cars.push_back({member, seats_[i].play.session, std::move(controls),
                      view.placeOf(frame.offset(moment.pose.lateral, 1.4))});
    }
    return cars;
  }

  std::vector<BeaconSign> signsIn(const Frustum& view) const {
    std::vector<BeaconSign> signs;
    const int now = last().state().tick;
    for (const Beacon& beacon : beacons_) {
      if (now < beacon.from || now > beacon.to) continue;
      const ChartObject& hazard = beacon.hazard;
      const Frame frame = frameAt(ride().track, objectAt(ride().course, hazard.source).at);
      const Vec2 place = view.placeOf(frame.offset(0, 1)).value_or(Vec2{0.5, 0});
      const bool tooLong = traitsOf(hazard.kind).stretches && !takeOffFor(last().chart(), hazard);
      for (const int lane : everyLane)
        signs.push_back(
            {tooLong ? ObjectKind::Barrier : hazard.kind, place, lane, hazard.lanes.has(lane)});
    }
    return signs;
  }

  /// From ahead and beside their car, where the train has stopped.
  void showWinner(Scene& scene) const {
    const std::vector<std::int64_t> figures =
        party_.isCup() && party_.onLastRide() ? standingsOf(party_) : scores();
    const auto winner =
        static_cast<int>(std::max_element(figures.begin(), figures.end()) - figures.begin());
    const Moment moment = carIn(party_.seatOf(winner)).moment;
    const double side = moment.pose.lateral > 0 ? -1 : 1;
    const Camera camera = cameraOf(FreeCamera{side * 135, 12, 3.3, 0, 58}, ride(), moment);
    const Frame& lens = camera.frame;
    scene.camera = {cameraLookingAt(lens.position, lens.offset(-0.52, 0, 1), lens.up).frame,
                    camera.fieldOfView};
    scene.rig = Rig::Drone;
  }

  std::vector<std::int64_t> scores() const {
    std::vector<std::int64_t> all;
    all.reserve(seats_.size());
    for (const Seat& seat : seats_) all.push_back(partyScoreOf(seat.play.session));
    return all;
  }

  void hear(double rate) {
    const Settings& settings = commons.settings;
    const std::vector<Cue>& cues =
        commons.stage.hear(ride(), last(), settings.volumes, false, {rate, settings.latency});
    if (settings.rumble) seats_[memberIn(0)].feel(cues, commons.controls);
    for (int seat = 1; seat < count(); ++seat) {
      const Seat& ahead = seats_[memberIn(seat)];
      cues_.clear();
      listeners_.at(seat).hear(ahead.play.session, cues_);
      if (settings.rumble) ahead.feel(cues_, commons.controls);
      for (const Cue& cue : cues_) {
        if (isCarsOwn(cue))
          commons.stage.play({cue.kind, cue.step, 0.4 * ahead.play.session.state().lane});
      }
    }
  }

  void settle() {
    award(party_, scores());
    menu.reset();
    if (party_.isCup() && party_.onLastRide() && hasPeople())
      commons.enterInLogbook({{{"cups", 1}}});
  }

  void startOver(double countdown) {
    for (Seat& seat : seats_) seat.play.session.restart(countdown);
  }

  void pause() {
    if (last().over() || last().paused()) return;
    for (Seat& seat : seats_) {
      seat.play.session.releaseAll();
      seat.play.session.pause();
    }
    menu.reset();
  }

  void resume() {
    for (Seat& seat : seats_)
      seat.play.session.resume(last().state().tick == 0 ? Session::firstCountdown
                                                        : Session::resumeCountdown);
  }

  Route choose(Choice choice) {
    if (choice == Choice::Resume) resume();
    if (choice == Choice::Restart) startOver(Session::firstCountdown);
    if (choice == Choice::Settings) return route::Visit{Screen::Settings};
    if (choice == Choice::Back) return route::Back{};
    return choice == Choice::NextRide ? Route(route::toParty(nextRound(party_))) : Route();
  }

  Party party_;
  std::vector<Beacon> beacons_;
  std::vector<Seat> seats_;  ///< One for each member, in their order.
  std::array<Listener, mostPlayers> listeners_;
  std::vector<Cue> cues_;
  std::vector<CarAhead> train_;
  bool awarded_ = false;
};

}  // namespace

ScreenPointer partyScreen(Commons& commons, route::Board board) {
  return std::make_unique<PartyScreen>(commons, std::move(*std::exchange(board.party, {})),
                                       board.paused);
}

}  // namespace heartline
