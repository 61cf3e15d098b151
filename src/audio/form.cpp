#include "form.hpp"

#include <algorithm>
#include <cmath>

#include "heartline/sim/tuning.hpp"
#include "heartline/track/measures.hpp"

namespace heartline {
namespace {

constexpr int glanceTicks = 6;

struct Glance {
  double at;
  double speed;
  double slope;
  bool inverted;
  bool floating;
  bool launching;
};

std::vector<Glance> glancesOf(const Ride& ride) {
  std::vector<Glance> glances;
  for (int tick = 0; tick <= ride.motion.lastTick(); tick += glanceTicks) {
    const CartState& cart = ride.motion.ticks[tick];
    const Frame frame = frameAt(ride.track, cart.distance);
    const double gravity = ride.course.physics.gravity;
    glances.push_back({secondsOf(tick), cart.velocity, frame.forward.y,
                       frame.up.y<0, frame.up.y> 0.5 &&
                           feltForce(ride.track, cart, gravity)
                               .normal<rules2::crestForce, cart.acceleration> 1.5 &&
                           frame.forward.y > -0.05});
  }
  return glances;
}

using Run = std::span<const Glance>;

/// Each run of glances of which that holds, and that lasts so long.
template <typename Holds>
std::vector<Run> runsOf(const std::vector<Glance>& glances, double seconds, Holds holds) {
  std::vector<Run> runs;
  for (auto from = glances.begin(); from != glances.end();) {
    from = std::find_if(from, glances.end(), holds);
    const auto to = std::find_if_not(from, glances.end(), holds);
    if (from != to && (to - 1)->at - from->at >= seconds) runs.emplace_back(from, to);
    from = to;
  }
  return runs;
}

class FormMaker {
 public:
  FormMaker(const Ride& ride, const Story& story, const BeatGrid& beats)
      : ride_(ride), story_(story), beats_(beats) {}

  std::vector<Passage> make() {
    const int gate = std::max(1, beatOf(ride_.motion.duration()));
    for (const Rush& rush : story_.rushes) {
      const int drop = beatOf(rush.at);
      // A chorus gets at least four bars before the next build.
      if (drop < at() + (form_.empty() ? 4 : 20) || drop > gate - 8 || rush.gain < 7) continue;
      int first = drop - 4;
      while (first > at() + (form_.empty() ? 0 : 16) && isLeadUp(first - 1, drop)) --first;
      if (form_.empty() && first < 12) first = 0;
      fillUntil(first);
      form_.push_back({TunePart::Build, first, drop, rush.launched || drop - first < 8 ? 1 : 2});
    }
    const int lastBuild = story_.runsOn ? std::max(at(), gate - 6) : gate;
    fillUntil(lastBuild);
    if (lastBuild < gate) form_.push_back({TunePart::Build, lastBuild, gate});
    return form_;
  }

 private:
  int at() const { return form_.empty() ? 0 : form_.back().end; }
  int beatOf(double seconds) const { return static_cast<int>(std::lround(beats_.beatAt(seconds))); }
  double paceAt(int beat) const {
    return cartAt(ride_.motion, beats_.secondsAt(beat) * ticksPerSecond).velocity / story_.topSpeed;
  }
  bool isLeadUp(int beat, int drop) const { return paceAt(beat) < 0.72 && beat > drop - 48; }

  void fillUntil(int end) {
    while (at() < end) {
      const int left = end - at();
      double pace = 0;
      for (int beat = at(); beat < at() + 16; ++beat) pace += paceAt(beat) / 16;
      const TunePart last = form_.empty() ? TunePart::Chorus : form_.back().part;
      const TunePart calm = pace < 0.68 ? TunePart::Bridge : TunePart::Verse;
      const TunePart part = last == TunePart::Build || (last != TunePart::Chorus && pace >= 0.6)
                                ? TunePart::Chorus
                            : last == calm ? TunePart::Verse
                                           : calm;
      // A verse is cut by half to leave room for a last chorus.
      const bool whole = part == TunePart::Chorus || (part == TunePart::Verse && left >= 52);
      const int length = whole ? 32 : 16;
      form_.push_back({part, at(), left < length + 8 ? end : at() + length});
    }
  }

  const Ride& ride_;
  const Story& story_;
  const BeatGrid& beats_;
  std::vector<Passage> form_;
};

}  // namespace

Story storyOf(const Ride& ride) {
  const std::vector<Glance> glances = glancesOf(ride);
  Story story;
  for (const Glance& now : glances) story.topSpeed = std::max(story.topSpeed, now.speed);
  for (const Run run : runsOf(glances, 0.5, [](auto& now) { return now.floating; }))
    story.floats.push_back({run.front().at, run.back().at});
  for (const Run run : runsOf(glances, 0.3, [](auto& now) { return now.inverted; }))
    story.inversions.push_back({run.front().at, run.back().at});
  // The way down from a loop is no drop.
  for (const Run run : runsOf(glances, 0.6, [](auto& now) { return now.slope < -0.2; })) {
    if (std::none_of(run.begin(), run.end(), [](auto& now) { return now.inverted; }))
      story.rushes.push_back({run.front().at, run.back().speed - run.front().speed, false});
  }
  for (const Run run : runsOf(glances, 0.6, [](auto& now) { return now.launching; })) {
    if (run.back().speed > 0.75 * story.topSpeed)
      story.rushes.push_back({run.front().at, run.back().speed - run.front().speed, true});
  }
  std::sort(story.rushes.begin(), story.rushes.end(), [](auto& a, auto& b) { return a.at < b.at; });
  const std::vector<Section>& sections = ride.course.sections;
  story.runsOn =
      !ride.curve.closed() && std::any_of(sections.begin(), sections.end(), [&](auto& s) {
        return s.kind == SectionKind::Tunnel && s.to >= ride.curve.length();
      });
  return story;
}

std::vector<Passage> formOf(const Ride& ride, const Story& story, const BeatGrid& beats) {
  return FormMaker(ride, story, beats).make();
}

}  // namespace heartline
