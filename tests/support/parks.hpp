// Writes NoLimits 2 parks, with only what the game reads.
#pragma once

#include <string>
#include <vector>

#include "heartline/track/nurbs.hpp"

namespace heartline::test::park {

std::string chunk(const std::string& name, const std::string& body);

std::string roll(double place, double degrees, bool vertical = false, bool strict = false);

// Each of these holds from that place to the next of them.
std::string plainTrack(double place);
std::string station(double place, double speed);
std::string lift(double place, double speed);
std::string launch(double place, double speed, double acceleration);
std::string brake(double place, double limit, double deceleration);

std::string track(const std::vector<NurbsVertex>& vertices, const std::string& parts = "",
                  bool closed = false);
/// `spline` is 0 on the rails, 1 on the heartline, and 2 at `offset` above the rails.
std::string coaster(const std::u16string& name, const std::string& tracks, int spline = 0,
                    double offset = 0);
std::string of(const std::string& coasters);

/// Level, 10 m up, along +x, with a vertex every 10 m.
std::vector<NurbsVertex> straight(int metres);

}  // namespace heartline::test::park
