// The menus. Each draws itself and returns what the player chose; the game carries that out.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "heartline/modes/play.hpp"
#include "heartline/player/calibration.hpp"
#include "heartline/player/settings.hpp"
#include "heartline/player/tour.hpp"
#include "heartline/proof/figures.hpp"
#include "heartline/ui/menu.hpp"

namespace heartline {

enum class Choice {
  None,
  Back,
  Quit,
  Tour,
  Endless,
  Daily,
  MyRides,
  Replays,
  Studio,
  Settings,
  Ride,
  NextRide,
  Practise,
  Watch,
  Race,
  Rework,
  Shuffle,
  Resume,
  Restart,
  SaveReplay,
  SavePhoto,
  Film,
  Encore,
  Ending,
  Party,
  Challenges,
  Rename,
  CopyResult,
  WatchRival,
  Photo
};

/// A button, and what it stands for.
struct Offer {
  const char* label;
  Choice choice;
};

struct TitlePage {
  std::string nextRide;
  int medals;
  int allMedals;
  std::string date;
  bool firstStart;  ///< Reduced motion is offered there and then.
  int streak = 0;
  int challengesDone = 0;
};
/// The name alone, over the whole window.
void drawSplash(const Canvas& canvas);
Choice drawTitle(const Ui& ui, const TitlePage& page, ViewSettings& view);

/// `bestRun` is the run behind the best, if it can be raced.
Choice drawEndless(const Ui& ui, Seed& shown, const std::optional<Best>& best,
                   const EndlessRun* bestRun = nullptr);
/// For generator 1.
inline Choice drawEndless(const Ui& ui, int& seed, const std::optional<Best>& best) {
  Seed shown{1, seed};
  const Choice choice = drawEndless(ui, shown, best);
  seed = shown.number;
  return choice;
}

/// One line of a list of rides or replays.
struct Card {
  std::string name;
  std::string source{};  ///< A shipped ride's id or a file. Empty for the Daily.
  const TourRide* tour = nullptr;
  std::optional<std::string> coaster{};  ///< Of the park that its source is.
};

/// The selected card, opened.
struct Preview {
  std::optional<Ride> ride{};
  Figures figures{};
  std::optional<Replay> replay{};
  std::string recordKey{};
  std::string remark{};             ///< Or why it did not open.
  std::optional<double> opening{};  ///< How far it has got, until it is open.
  std::string name{};               ///< In place of the card's, until then.
  bool leadsOn = false;             ///< A folder, a song or a park has a screen of its own.
  std::optional<Daily> daily{};
  std::vector<std::string> notes{};  ///< What importing it did.
};

struct Shelf {
  std::string title{};
  std::string whenEmpty{};
  std::vector<Card> cards{};
  std::vector<Offer> offers{};
  int selected = 0;
  int top = 0;  ///< The first card in view.
  Preview preview{};
};
/// Up and down move the selection, and left and right go between the offers.
Choice drawShelf(const Ui& ui, Shelf& shelf, const Profile& profile, double clock);

struct DailyPage {
  Date today{};
  Date selected{};
  Preview preview{};
};
/// Left and right go from day to day, and up and down between the offers.
Choice drawDaily(const Ui& ui, DailyPage& page, const Profile& profile, const Logbook& logbook,
                 double clock);

/// With the statistics, and the riders and cars that they open.
Choice drawChallenges(const Ui& ui, int& tab, const Logbook& logbook, Settings& settings,
                      int medals);

/// A board of letters, for those with no keyboard. Returns whether the name is done.
bool drawNaming(const Ui& ui, std::string& name);

struct TourPage {
  int selected = 0;
  Preview preview{};
  bool hasOldGhost = false;  ///< Of the selected ride, from release 0.1.
};
/// Left and right travel along the Tour, and up and down go between the offers.
Choice drawTour(const Ui& ui, TourPage& page, const TourRides& tour, const Profile& profile,
                double clock);
/// The journey is gone over again, and summed up. `age` is the seconds that it has been shown.
Choice drawEnding(const Ui& ui, const TourRides& tour, const Profile& profile, double age);

struct SettingsPage {
  int tab = 0;
  std::optional<Slot> awaiting{};            ///< The next key or button goes there.
  std::optional<Calibration> calibration{};  ///< While the player taps along.
};
Choice drawSettings(const Ui& ui, SettingsPage& page, Settings& settings, int medals);
/// What has become of the action that held `taken`, now that another wants it. `given` is what it
/// has in exchange, if anything.
std::string rebindingText(Action holder, const std::string& taken, const std::string& given,
                          bool done);

/// What a calibration has found.
std::string calibrationText(const std::optional<double>& latency);

/// `age` is the seconds that it has taken so far.
Choice drawLoading(const Ui& ui, std::string_view name, double progress, double age);

/// In Practice it also sets the excerpt.
Choice drawPause(const Ui& ui, Play& play);

/// The controls under a replay, which pause, seek and slow it. `camera` names the one in use.
Choice drawReplayBar(const Ui& ui, Play& play, const char* camera = "Chase");

/// `dragged` is where the pointer last was, with its button held.
Choice drawPhotoMode(const Ui& ui, FreeCamera& camera, std::optional<Vec2>& dragged);

/// What a run that has ended did for the player.
struct Verdict {
  const TourRide* tour = nullptr;
  std::optional<Best> previous{};
  bool newBest = false;
  std::vector<std::string> opened{};
  std::vector<Offer> offers{};
  std::optional<Points> par{};          ///< It comes a moment later than the rest.
  std::vector<std::string> achieved{};  ///< Challenges.
};
Choice drawResults(const Ui& ui, const Play& play, const Verdict& verdict);

/// The border and words of the on-ride photo.
void drawPhotoFrame(const Canvas& canvas, const Play& play, const std::string& date);

}  // namespace heartline
