// assets/tour.toml.
#include <cmath>

#include "heartline/files/player_files.hpp"
#include "heartline/files/rides.hpp"
#include "heartline/platform/disk.hpp"
#include "toml_reader.hpp"

namespace heartline {
namespace {

void readMedals(const TomlValue& table, TourRide& ride) {
  ride.par = table.require("par").integer(1, 10'000'000);
  const std::vector<TomlValue> shares = table.require("shares").items(topMedal - 1);
  if (shares.size() != topMedal - 1) table.require("shares").mustBe("for Silver, Gold and Heart");
  for (std::size_t i = 0; i < shares.size(); ++i)
    ride.scores.at(i + 1) = 100 * static_cast<int>(ride.par * shares[i].number(0, 1) / 100);
}

TourRide readTourRide(const TomlValue& row) {
  TourRide ride{row.require("id").text(), row.require("name").text(),
                row.require("signature").text(), row.require("lesson").text(),
                row.require("needs").integer(0, 400)};
  ride.rules = 2;
  if (const auto table = row.find("encore")) {
    TourRide encore = ride;
    encore.id += encoreSuffix;
    encore.name += ": Encore";
    encore.lesson = "The same track after hours, with more in the way.";
    readMedals(*table, encore);
    ride.encore.push_back(std::move(encore));
  }
  readMedals(row, ride);
  if (const auto before = row.find("needed_before")) ride.neededBefore = before->integer(0, 400);
  if (const auto kinds = row.find("teaches")) {
    for (const TomlValue& kind : kinds->items(chartKinds.size()))
      ride.teaches.push_back(kind.choice(chartKinds));
  }
  return ride;
}

}  // namespace

TourRides loadTour() {
  const std::filesystem::path file = assetFolder() / "tour.toml";
  TomlDocument document(readFile(file), file);
  TourRides tour;
  for (const TomlValue& row : document.root().require("rides").items(100))
    tour.push_back(readTourRide(row));
  if (tour.empty()) throw FileError(file, 0, "the Tour has no rides");
  return tour;
}

}  // namespace heartline
