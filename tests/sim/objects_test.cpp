// Each row of the table of objects, through everything that reads it.
#include "heartline/course/objects.hpp"

#include <set>

#include "heartline/audio/listener.hpp"
#include "heartline/files/replay_file.hpp"
#include "heartline/proof/bots.hpp"
#include "heartline/proof/check.hpp"
#include "heartline/proof/par.hpp"
#include "heartline/scenery/actors.hpp"
#include "support/catch.hpp"
#include "support/support.hpp"

namespace heartline {

TEST_CASE("The table of objects has a row for each kind, and keeps its released ids") {
  std::set<int> ids;
  for (const ObjectTraits& row : objectTraits) {
    CHECK(&traitsOf(row.kind) == &row);
    CHECK(ids.insert(row.id).second);
  }
  int id = 0;
  for (const char* name : {"barrier", "beam", "sweeper", "coin", "star", "shield", "magnet",
                           "hurdle", "hole", "runaway", "ring", "gem", "gap"})
    CHECK(traitsOf(valueNamed(chartKinds, name).value()).id == id++);
}

TEST_CASE("Each kind of object is proved, played, saved, heard and drawn as its row says") {
  const ObjectTraits row = GENERATE(from_range(objectTraits));
  CAPTURE(row.name);
  const int rules = GENERATE(1, 2);
  if (rules < row.since) return;
  CAPTURE(rules);
  Course course = test::straightCourse(100, 20);
  course.rules = rules;
  if (row.kind == ObjectKind::Gap) {
    course.sections.push_back({SectionKind::Gap, 60, 65});
  } else {
    course.objects = {{row.kind, 60, spansTrack(row.kind) ? LaneSet::all() : LaneSet::of(0),
                       row.stretches ? 5.0 : 0}};
  }
  const Ride ride = bake(course);
  const Chart chart = chartOf(ride);
  CHECK(check(ride).ok());
  CHECK(playThrough(chart, {}).hits == static_cast<int>(isHazard(row.kind)));
  CHECK(playThrough(chart, humanInputs(ride, chart, 1)).hits == 0);

  const Replay run =
      record(ride.course, chart, isHazard(row.kind) ? perfectInputs(chart) : parInputs(chart));
  CHECK((parseSoundReplay(replayText(run), "a.replay") == run));

  Session session(chart);
  session.seek(2 * ticksPerSecond, run.inputs);
  Mesh mesh;
  const Moment moment = session.moment();
  drawObjects(Pen(mesh), {ride, chart, moment, playerCamera(ride, moment)}, {});
  const Box drawn = Mesh{{}, mesh.vertices, mesh.indices}.bounds();
  CHECK(drawn.centre.y + drawn.half.y >= 5 + row.body.top - 0.05);

  session.setPilot(run.inputs);
  Listener listener;
  std::vector<Cue> cues;
  for (; !session.over(); session.advance(0.05)) listener.hear(session, cues);
  const Points& earned = session.earned();
  CHECK(earned.dodges + earned.coins + earned.stars + earned.rings + earned.gems == row.score);
  CHECK(std::count_if(cues.begin(), cues.end(), [&](auto& cue) { return cue.kind == row.cue; }) ==
        1);
}

}  // namespace heartline
