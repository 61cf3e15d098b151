#include "heartline/files/trace_file.hpp"

#include <regex>

#include "heartline/design/import.hpp"
#include "heartline/files/rides.hpp"
#include "heartline/files/tables.hpp"
#include "support/catch.hpp"
#include "support/support.hpp"

using namespace heartline;

namespace {

const std::vector<Vec3> plainPoints{{0, 1.5, 0}, {30.25, 2, 0}, {60, 2.5, -4}};
const std::string plain = "x,y,z\n0,1.5,0\n30.25,2,0\n60,2.5,-4\n";

std::string swapped(const std::string& text, const char* pattern, const char* with) {
  return std::regex_replace(text, std::regex(pattern), with);
}

std::string element(const std::string& more) {
  return "<root><element>\n<vertex><x>0</x><y>5</y><z>0</z></vertex>\n<vertex><x>4.0e+001</x><y>5</"
         "y><z>0</z></vertex>\n" +
         more + "</element></root>";
}

}  // namespace

TEST_CASE("A table reads the same however it was saved") {
  const std::string semicolons = swapped(plain, ",", ";");
  for (const std::string& text :
       {plain, "\xef\xbb\xbf" + plain, swapped(plain, "\n", "\r\n"), swapped(plain, "\n", "\r"),
        swapped(plain, "\n", "\n,,\n\n"), swapped(plain, ",", "\t"), swapped(plain, ",", "  "),
        swapped(plain, ",", ", "), semicolons, swapped(semicolons, "\\.", ","),
        "My ride, 2nd try\n\n" + swapped(plain, "x,y,z", "X (m),Y (m),Z (m)"),
        "sep=;\n" + semicolons, plain.substr(6), "Track of 3 points\n" + plain.substr(6),
        swapped(plain, "(.+)\n", "\"$1\"\n"),
        swapped(swapped(plain, "([^,\n]+)", "\"$1\""), "\\.", ","),
        std::string("name,z,y,x\n\"a, b\",0,1.5,0\n,0,2,30.25\nc,-4,+2.5,6e1")}) {
    CAPTURE(text);
    CHECK(parseTrace(text, "a.CSV").shape.points == plainPoints);
  }
}

TEST_CASE("A header is read wherever it stands, and its units are honoured") {
  const std::string rows = "100,9,0\n110,8,1\n120,7,-3\n130,6,-6\n";
  const std::string spaced = swapped(rows, ",", " ");
  const std::vector<Vec3> points{{100, 9, 0}, {110, 8, 1}, {120, 7, -3}, {130, 6, -6}};
  const std::string turned = swapped(rows, "(.+),(.+),(.+)", "$1,$3,$2");
  for (const auto& [text, unit] : std::vector<std::pair<std::string, double>>{
           {"# x,z,y\n" + turned, 1},
           {"#x,z,y\n" + turned, 1},
           {"# columns: x z y\n# more\n" + turned, 1},
           {"// x,z,y\n" + turned, 1},
           {"# x and y are as you would expect\n" + rows, 1},
           {"My nice track\n" + spaced, 1},
           {"0,1,2\n" + rows, 1},
           {",0,1,2\n" + swapped(rows, "(.+)", "7,$1"), 1},
           {swapped(rows, "-", "\u2212"), 1},
           {"xMeters,yMeters,zMeters\n" + rows, 1},
           {"x_m,y_m,z_m\n" + rows, 1},
           {"X(ft) Y(ft) Z(ft)\n" + spaced, 0.3048},
           {"X [ft] Y [ft] Z [ft]\n" + spaced, 0.3048},
           {"x in feet,y in feet,z in feet\n" + rows, 0.3048},
           {"x,y,z\ncm,cm,cm\n" + rows, 0.01},
           {"# Units: inches\nx,y,z\n" + rows, 0.0254},
           {"Survey in feet\n" + rows, 0.3048}}) {
    CAPTURE(text);
    const Trace trace = parseTrace(text, "a.xyz");
    REQUIRE(trace.shape.points.size() == points.size());
    for (std::size_t i = 0; i < points.size(); ++i)
      CHECK(glm::distance(trace.shape.points[i], unit * points[i]) < 1e-9);
    CHECK(trace.warnings.empty());
  }
  CHECK(parseTrace("x (m),y (ft),z (m)\n" + rows, "a.csv").shape.points[0] ==
        Vec3{100, 9 * 0.3048, 0});
  CHECK(parseTrace("x_ft,y_ft,z_ft\n" + rows, "a.csv", {2}).shape.points[0] == 2.0 * points[0]);
  CHECK(parseTrace("0,1,2\n10,1,2\n20,2,2\n30,3,2\n", "a.csv").shape.points.size() == 4);
}

TEST_CASE("Normals are ups, two columns are a side profile, and other columns are named") {
  const Trace trace =
      parseTrace("X,Y,Z,Nx,Ny,Nz,speed,Roll\n0,5,0,0,1,0,3,0\n90,5,0,0,0,1,3,0\n", "a.csv");
  CHECK(trace.ups == std::vector<Vec3>{{0, 1, 0}, {0, 0, 1}});
  CHECK(trace.warnings == std::vector<std::string>{"ignored the columns speed and Roll"});
  CHECK(parseTrace("px,py,pz,x,y,z,ux,uy\n1,1,1,0,5,0,1,1\n1,1,1,90,5,0,1,1\n", "a.csv")
            .shape.points[1]
            .x == 90);
  for (const char* text : {"x_m,y_m\n0,36\n90,4\n", "0;36\n90;4\n"})
    CHECK(parseTrace(text, "a.csv").shape.points == std::vector<Vec3>{{0, 36, 0}, {90, 4, 0}});
}

TEST_CASE("An OBJ's lines give the order of its points, and may close it") {
  const std::string points =
      "# Blender\r\no Curve\r\nv 0 5 0\r\nv 60 5 40\r\nv 60 5 0\r\nvn 0 1 0\r\nv 0 5 40\r\n";
  const std::vector<Vec3> round{{0, 5, 0}, {60, 5, 0}, {60, 5, 40}, {0, 5, 40}};
  CHECK(parseTrace(points, "a.obj").shape.points[1] == Vec3{60, 5, 40});
  CHECK(parseTrace(points + "l 2 4\nl 1/1 3/2\nl -2 -3\n", "a.obj").shape ==
        CurveShape{.points = round});
  CHECK(parseTrace(points + "l 1 3 2 4 1\n", "a.obj").shape ==
        CurveShape{.closed = true, .points = round});
  CHECK(parseTrace(points + "l 4 2 3 1\n", "a.obj").shape.points.front() == round.back());
  const Trace two = parseTrace(points + "l 1 4\nl 3 2\nv 60 5 99\nl 2 5\n", "a.obj");
  CHECK(two.shape.points.size() == 3);
  CHECK_THAT(two.warnings.at(0), mentions("2 lines"));
}

TEST_CASE("A file of an unknown kind is named, and a course under another name still opens") {
  const test::Scratch scratch;
  for (const char* name : {"a.fvd", "a.td6", "a.gpx", "a.points"})
    CHECK_THROWS_WITH(loadRide(scratch.write(name, plain)),
                      mentions(name + 1) && mentions("export") && !mentions("TOML"));
  const Course course = test::straightCourse(100, 20);
  CHECK((loadRide(scratch.write("a.toml.bak", courseText(course))).ride.course == course));
}

TEST_CASE("A doubtful file is refused with its line and the cause") {
  const auto [file, text, complaint] = GENERATE(table<const char*, std::string, const char*>(
      {{"a.csv", swapped(plain, "\\.", ","), "a.csv:2: this row has 4 cells"},
       {"a.csv", swapped(plain, "30.25", "nan"),
        "a.csv:3: \"nan\" in column 1 is not a finite number"},
       {"a.csv", swapped(plain, "30.25", ""), "a.csv:3: column 1 is empty"},
       {"a.csv", "x;y;z\n0;1.5;0\n1,234;2;0\n", "a.csv:3: \"1,234\" has another decimal mark"},
       {"a.csv", swapped(plain, "x,y,z", "east,north,height"), "must name x, y and z"},
       {"a.csv", swapped(plain, "x,y,z", "x (px),y (px),z (px)"), "in metres or with a unit"},
       {"a.csv", swapped(plain, "x,y,z", "# east,north,height"), "must name x, y and z"},
       {"a.txt", swapped(swapped(plain, "x,y,z", "east,north,up"), ",", " "),
        "must name x, y and z"},
       {"a.csv", swapped(plain, "x,y,z", "x,y,elevation"), "Name \"elevation\" z if it is that"},
       {"a.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n", "a surface, not a line"},
       {"a.obj", "v 0 0 0\nv 1 0 0\nl 1 3\n", "a.obj:3: \"3\" is not one of the 2 vertices"},
       {"a.obj", "v 0 0 0\nv 1 0 0\nv 2 0 0\nv 3 0 0\nl 1 2 3\nl 2 4\n", "a.obj:6: the line forks"},
       {"a.KEX", "", "a KexEdit project, which is not read; export it"},
       {"a.ride", plain, ".ride is not a format that is read; export"},
       {"a.csv", "1,0,0,0\n2,9,0,0\n", "a table of 4 columns needs a header"},
       {"a.csv", "No.,x,y,z\n2,0,0,0\n1,9,0,0\n", "a.csv:3: the rows are out of order"},
       {"a.csv", std::string("\xff\xfex\0,\0", 6), "UTF-16"},
       {"a.csv", "", "no rows"},
       {"a.csv", swapped(plain, "60", "2e5"), "past the limit of 100"},
       {"a.csv", swapped(plain, "60", "6e4"), "longer than 50 km"},
       {"a.sp", "0 0 0\n1 0 0\n", "a.sp:1: a .sp file starts with its number of points"},
       {"a.sp", "4\n0 0 0\n1 0\n", "a.sp:3: a point is x y z"},
       {"a.nl2elem", element("<vertex><x>1,5</x></vertex>"),
        "a.nl2elem:4: <x> must be a finite number"},
       {"a.nl2elem", element("<roll><coord>0</coord></roll>"), "a.nl2elem:4: <ux> is missing"},
       {"a.nl2elem", element("<roll>"), "a.nl2elem:4: "}}));
  CHECK_THROWS_WITH(parseTrace(text, file), mentions(complaint));
}

TEST_CASE("A table of too many points is refused") {
  std::string text;
  for (std::size_t i = 0; i <= maxPoints; ++i) text += "1,2,3\n";
  CHECK_THROWS_WITH(parseTrace(text, "a.csv"),
                    mentions("a.csv:500001: the track has more than 500,000 points"));
}

TEST_CASE("A .sp header tells which axis is up, and its end points only guide") {
  const std::string body = "\n0 0 0\n1 2 3\n2 4 6\n3 6 9\n";
  const Trace zUp = parseTrace("99 0" + body, "a.sp");
  CHECK(zUp.unitless);
  CHECK(zUp.shape.points.front() == Vec3{1, 3, -2});
  CHECK(zUp.shape.points.back() == Vec3{2, 6, -4});
  CHECK(parseTrace("4" + body, "a.sp").shape.points.front() == Vec3{1, 2, 3});
  const Trace told = parseTrace("4 0" + body, "a.sp", {10, UpAxis::Y});
  CHECK(told.shape.points.front() == Vec3{10, 20, 30});
  CHECK_FALSE(told.unitless);
  CHECK(parseTrace("7\n1 0 0\n0 0 1\n-1 0 0\n0 0 -1\n1 0 0\n0 0 1\n-1 0 0", "a.sp").shape.closed);
}

TEST_CASE("An element's rolls are placed along its length, and its rails lie under its heartline") {
  const Trace trace =
      parseTrace(element("<roll><ux>0</ux><uy>1</uy><uz>0</uz><coord>0</coord></roll><Roll><ux>0</"
                         "ux><uy>0</uy><uz>1</uz><coord>0.5</coord></Roll>"),
                 "a.nl2elem");
  CHECK(test::degreesBetween(trace.ups[trace.ups.size() / 4], {0, 1, 1}) < 0.1);
  CHECK(test::degreesBetween(trace.ups.back(), {0, 0, 1}) < 0.1);
  CHECK(glm::distance(trace.shape.points.front(), Vec3{0, 3.9, 0}) < 1e-6);
  CHECK(glm::distance(trace.shape.points.back(), Vec3{40, 5, -1.1}) < 1e-6);
}

TEST_CASE("NoLimits CSV reads back within 1 mm and 0.1 degree") {
  for (const Ride& ride :
       {test::inMode(test::firstDrop(), FrameMode::Rider), bake(test::loopCourse(12, 6))}) {
    const std::vector<Frame> written = ride.track.frames();
    const Trace trace = parseTrace(noLimitsCsv(written), "a.csv");
    for (const std::optional<int> samples :
         {std::optional<int>(), std::optional(static_cast<int>(written.size()))}) {
      const std::vector<Frame> read = framesOf(trace, {FrameMode::Authored, samples});
      REQUIRE(read.size() == written.size());
      for (std::size_t i = 0; i < read.size(); ++i) {
        REQUIRE(glm::distance(read[i].position, written[i].position) < 1e-3);
        REQUIRE(test::degreesBetween(read[i].up, written[i].up) < 0.1);
      }
    }
  }
}
