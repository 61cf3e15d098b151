#include <algorithm>
#include <cmath>
#include <string>

#include <fmt/format.h>

#include "heartline/course/random.hpp"
#include "heartline/design/draft.hpp"
#include "heartline/design/laying.hpp"
#include "heartline/design/piece_edit.hpp"
#include "heartline/files/course_file.hpp"
#include "heartline/proof/rideable.hpp"
#include "heartline/track/measures.hpp"
#include "support/catch.hpp"
#include "support/support.hpp"

namespace heartline {
namespace {

constexpr double standardGravity = Physics{}.gravity;

Ride rideOfPieces(std::vector<Piece> pieces, const Physics& physics) {
  Course course{.frames = {.mode = FrameMode::Authored}, .physics = physics, .rules = 2};
  course.pieces = std::move(pieces);
  course.start.position = {0, 60, 0};
  return bakeValid(laid(course));
}

/// The most by which the ride's own forces miss those drawn, 4 m or more from any join.
double worstMissOf(const Ride& ride) {
  double worst = 0;
  for (const Piece& piece : ride.course.pieces) {
    const Forces* forces = piece.forces();
    if (forces == nullptr) continue;
    const int first = tickAt(ride.motion, piece.from);
    const CartState& entry = ride.motion.ticks[first];
    const double late = (entry.distance - piece.from) / entry.velocity;
    for (int tick = tickAt(ride.motion, piece.from + 4); tick < tickAt(ride.motion, piece.to - 4);
         ++tick) {
      const FeltForce felt = feltForce(ride.track, ride.motion.ticks[tick], standardGravity);
      const double time = late + secondsOf(tick - first);
      worst = std::max({worst, std::abs(felt.normal - valueAt(forces->normal, time)),
                        std::abs(felt.lateral - valueAt(forces->lateral, time))});
    }
  }
  return worst;
}

Course withRecipe(const Ride& ride, ForceRecipe recipe) {
  return insertPiece(ride, maxPieces, {forcesOf(recipe, ride.motion.ticks.back().velocity)});
}

const std::string pieceFileHead =
    "format = 2\n[physics]\nstart_speed = 25\n[[pieces]]\nkind = \"straight\"\nlength = "
    "30\n[[pieces]]\n";

}  // namespace

TEST_CASE("No force gives a parabola") {
  const Ride ride =
      rideOfPieces({{Forces{3, {{0, 0}}}}}, {.friction = 0, .drag = 0, .startSpeed = 20});
  for (const Vec3& point : ride.course.shape.points)
    CHECK(point.y == near(60 - standardGravity / 2 * std::pow(point.x / 20, 2), 0.01));
  CHECK(ride.course.shape.points.back().x == near(60, 0.01));
}

TEST_CASE("A steady 2 g, banked at 60 degrees, gives a level circle") {
  const Vec3 ahead{1, 0, 0};
  const TrackEnd start{frameFrom({Vec3{0}, ahead}, rolled(worldUp, ahead, pi / 3)), 0, 20};
  const double radius = 20 * 20 / (standardGravity * std::sqrt(3.0));
  const auto path = pathOf({2 * pi * radius / 20, {{0, 2}}}, start, {{.friction = 0, .drag = 0}});
  for (const TrackEnd& step : path) {
    REQUIRE(glm::distance(step.frame.position, Vec3{0, 0, radius}) == near(radius, 0.02));
    REQUIRE(step.frame.position.y == near(0, 0.02));
    REQUIRE(bankOf(step.frame) == near(60, 0.05));
  }
  CHECK(glm::length(path.back().frame.position) < 0.05);
}

TEST_CASE("Each ready-made force piece ends level and is sound, at any usual speed") {
  const double speed = GENERATE(26.0, 30.0, 38.0);
  for (const auto& [recipe, name] : forceRecipes) {
    CAPTURE(speed, name);
    const Ride ride = rideOfPieces({{Element{ElementKind::Straight, 20}},
                                    {forcesOf(recipe, speed)},
                                    {Element{ElementKind::Straight, 20}}},
                                   {.startSpeed = speed});
    const Frame end = startOfPiece(ride.course, 2);
    CHECK(end.up.y > 0.99999);
    CHECK(worstMissOf(ride) < 0.1);
    for (const Finding& problem : rideabilityProblems(ride)) FAIL_CHECK(problem.message);
    for (const Finding& warning : forceWarnings(ride)) FAIL_CHECK(warning.message);
    const double least =
        std::min_element(ride.track.ups.begin(), ride.track.ups.end(), [](auto& a, auto& b) {
          return a.y < b.y;
        })->y;
    const bool inverts = recipe == ForceRecipe::ClothoidLoop || recipe == ForceRecipe::ZeroGRoll;
    CHECK((least < -0.9) == inverts);
    CHECK((least < 0) == (inverts || recipe == ForceRecipe::OverbankedTurn));
    CHECK(end.position.y == near(60, 0.1));
  }
}

TEST_CASE("Whatever forces are drawn, the ride measures them within 0.1 g") {
  const int seed = GENERATE(range(0, 12));
  Random random(seed);
  std::vector<Piece> pieces;
  for (int i = 0; i < 8; ++i) {
    Forces forces{random.between(1.5, 2.5), {}, {}, {}};
    for (int key = 0; key < 3; ++key) {
      const double time = forces.seconds * key / 2;
      forces.normal.emplace_back(time, random.between(-0.5, 3));
      forces.lateral.emplace_back(time, random.between(-1, 1));
      forces.rollRate.emplace_back(time, random.between(-60, 60));
    }
    pieces.push_back(
        {Element{random.chance(0.5) ? ElementKind::Launch : ElementKind::Brake, 60, 0, 0, 0, 34}});
    pieces.push_back({Element{ElementKind::Launch, 40, 0, 0, 0, 32}});
    pieces.push_back({forces});
  }
  const Ride ride = rideOfPieces(pieces, {.startSpeed = 20});
  CAPTURE(seed);
  REQUIRE(pieceFaultsOf(ride.course).empty());
  CHECK(worstMissOf(ride) < 0.1);
}

TEST_CASE(
    "A circuit stays closed, and its objects stay on their pieces, whatever changes before them") {
  Draft draft(pieceTemplate(Template::Blank));
  const auto apply = [&](const Edit& edit) {
    const std::string refusal = draft.attempt(edit).value_or("");
    INFO(refusal);
    REQUIRE(refusal.empty());
    draft.settle();
  };
  const Course& course = draft.ride().course;
  apply([](const Ride& r) { return withRecipe(r, ForceRecipe::ClothoidLoop); });
  apply([](const Ride& r) { return withRecipe(r, ForceRecipe::AirtimeHill); });
  apply(closedByPiece);
  CHECK(rideabilityProblems(draft.ride()).empty());
  const auto middleOf = [&](std::size_t piece) {
    return (course.pieces[piece].from + course.pieces[piece].to) / 2;
  };
  apply([&](const Ride& r) {
    Course marked = r.course;
    marked.objects = {{ObjectKind::Coin, middleOf(2)}};
    marked.rolls = {{middleOf(2), 0}};
    marked.sections.insert(marked.sections.begin(),
                           {SectionKind::Tunnel, middleOf(2), middleOf(3)});
    return marked;
  });
  const Course before = course;

  apply([](const Ride& r) {
    return changePiece(r, 0, Element{ElementKind::Launch, 80, 0, 0, 0, 32});
  });
  CHECK(startOfPiece(course, 2).up.y > 0.99999);
  apply([](const Ride& r) {
    return insertPiece(r, 2, {elementFor(r, distanceBefore(r, 2), ElementKind::Corkscrew)});
  });
  CHECK(course.shape.closed);
  CHECK(course.objects.at(0).at == near(middleOf(3), 0.01));
  CHECK(course.rolls.at(0).at == near(middleOf(3), 0.01));
  CHECK(course.sections.at(0).to == near(middleOf(4), 0.01));
  apply([](const Ride& r) { return movePiece(r, 3, 1); });
  CHECK(course.objects.at(0).at == near(middleOf(1), 0.01));
  apply([](const Ride& r) { return copyPiece(r, 1); });
  CHECK(course.objects.at(1).at == near(middleOf(2), 0.01));
  apply([](const Ride& r) { return deletePiece(r, 1); });
  CHECK(course.objects.size() == 1);
  for (int step = 0; step < 5; ++step) draft.undo();
  CHECK((course == before));
}

TEST_CASE("After any edits to its pieces, a course saves and loads equal") {
  const int seed = GENERATE(range(0, 6));
  Random random(seed);
  Draft draft(pieceTemplate(Template::Circuit));
  for (int step = 0; step < 25; ++step) {
    const auto edit = [&](const Ride& r) {
      const auto any = [&] {
        return static_cast<std::size_t>(random.below(static_cast<int>(r.course.pieces.size())));
      };
      const std::size_t piece = any();
      const double at = distanceBefore(r, piece);
      switch (random.below(9)) {
        case 0:
          return insertPiece(
              r, piece, {elementFor(r, at, elementKinds.at(random.below(12)).value), "a \"name\""});
        case 1:
          return insertPiece(
              r, piece, {forcesOf(forceRecipes.at(random.below(5)).value, speedAt(r.motion, at))});
        case 2: return deletePiece(r, piece);
        case 3: return movePiece(r, piece, any());
        case 4: return copyPiece(r, piece);
        case 5: return freePiece(r, piece);
        case 6: return changePiece(r, piece, mirrored(r.course.pieces[piece].shape));
        case 7: return addRollKey(r, at);
        default: return addSection(r, sectionKinds.at(random.below(6)).value, at + 5);
      }
    };
    draft.attempt(edit);
    draft.settle();
    CAPTURE(seed, step);
    REQUIRE(
        (parseDraft(courseText(draft.ride().course), "x.toml").ride.course == draft.ride().course));
  }
  CHECK(draft.revision() > 12);
}

TEST_CASE("A change of speed and back leaves force pieces as they were") {
  const double speed = GENERATE(14.0, 22.0, 45.0);
  Ride ride = bake(pieceTemplate(Template::Blank));
  for (const ForceRecipe recipe : {ForceRecipe::ClothoidLoop, ForceRecipe::OverbankedTurn})
    ride = bake(withRecipe(ride, recipe));
  const Ride changed = bake(changePiece(ride, 0, Element{ElementKind::Launch, 60, 0, 0, 0, speed}));
  CHECK((changePiece(changed, 0, ride.course.pieces[0].shape) == ride.course));
  for (const Piece& piece : changed.course.pieces) {
    const double rise =
        changed.curve.at(piece.to).position.y - changed.curve.at(piece.from).position.y;
    CHECK((std::abs(rise) < 0.1 || piece.askew || piece.fault));
  }
}

TEST_CASE("The way home gets a cart round that is left climbing slowly") {
  const Ride ride = rideOfPieces({{Forces{1, {{0, 2.5}}}}, {WayHome{}}}, {.startSpeed = 13});
  CHECK(ride.curve.closed());
  CHECK(ride.motion.ending == Ending::Arrived);
}

TEST_CASE("A ride of points turns into pieces that lie and bank as it did") {
  const Ride& old = test::firstDrop();
  const Ride ride = bakeValid(asPieces(old));
  CHECK(ride.curve.closed());
  CHECK(ride.curve.length() == near(old.curve.length(), 0.2));
  CHECK(ride.course.objects.size() == old.course.objects.size());
  for (int at = 0; at < old.curve.length(); at += 7) {
    CHECK(glm::distance(frameAt(ride.track, at).position, frameAt(old.track, at).position) < 0.3);
    CHECK(glm::dot(frameAt(ride.track, at).up, frameAt(old.track, at).up) > 0.995);
  }
}

TEST_CASE("A circuit that is opened closes again by the span that it lost") {
  const Ride& ride = test::firstDrop();
  CHECK(closeCircuit(bake(openCircuit(ride))).shape == ride.course.shape);
}

TEST_CASE("Keys may be one number, spread evenly or timed") {
  const auto normalOf = [](const std::string& keys) {
    const Course course =
        parseCourse(pieceFileHead + "kind = \"Force\"\nseconds = 2\nnormal = " + keys, "x.toml")
            .ride.course;
    return std::get<Forces>(course.pieces.at(1).shape).normal;
  };
  CHECK(normalOf("1.5") == Keys{{0, 1.5}});
  CHECK(normalOf("[1, 3, 1]") == Keys{{0, 1}, {1, 3}, {2, 1}});
  CHECK(normalOf("[[0, 1], [0.5, 2]]") == Keys{{0, 1}, {0.5, 2}});
}

TEST_CASE("A piece that cannot be built is named with its line and its cause") {
  const auto [fields, cause] = GENERATE(table<std::string, std::string>(
      {{"kind = \"force\"\nseconds = 12\nnormal = [[0, 3], [0.4, 3], [0.5, 0.93]]",
        "no speed left"},
       {"kind = \"force\"\nseconds = 2\nnormal = [1, nan]", "finite"},
       {"kind = \"force\"\nseconds = 2\nnormal = [1, 90]", "from -20 to 20"},
       {"kind = \"force\"\nseconds = 1e9\nnormal = [1]", "seconds must be from"},
       {"kind = \"force\"\nseconds = 2\nnormal = [[1, 1], [0.5, 2]]", "must rise"},
       {"kind = \"force\"\nseconds = 2\nnormal = []", "number of keys"},
       {"kind = \"turn\"\nlength = -4", "length must be from"},
       {"kind = \"launch\"\nlength = 40", "speed is missing"},
       {"kind = \"points\"\npoints = [[0, 0, 0]]", "2 different points"},
       {"kind = \"home\"\n[[pieces]]\nkind = \"straight\"\nlength = 9", "after all the other"},
       {"kind = \"twirl\"", "twirl"}}));
  INFO(fields);
  CHECK_THROWS_WITH(parseCourse(pieceFileHead + fields, "x.toml"),
                    mentions("x.toml:") && mentions("piece 2") && mentions(cause));
}

TEST_CASE("A piece that runs out of speed keeps its numbers and its objects until it is mended") {
  Ride ride = bake(withRecipe(bake(pieceTemplate(Template::Blank)), ForceRecipe::ClothoidLoop));
  const Piece loop = ride.course.pieces[1];
  ride.course.objects = {{ObjectKind::Coin, (loop.from + loop.to) / 2}};
  const Ride slow = bakeValid(changePiece(ride, 0, Element{ElementKind::Launch, 60, 0, 0, 0, 2}));
  CHECK_THAT(pieceFaultsOf(slow.course).at(0).what(),
             mentions("piece 2 (force)") && mentions("no speed left"));
  CHECK(slow.course.pieces[1].shape == loop.shape);
  const Course mended = changePiece(slow, 0, ride.course.pieces[0].shape);
  CHECK(mended.shape == ride.course.shape);
  CHECK(mended.objects.at(0).at == near(ride.course.objects[0].at, 0.01));
}

}  // namespace heartline
