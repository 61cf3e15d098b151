#include "heartline/track/portable.hpp"

#include "heartline/course/random.hpp"
#include "support/catch.hpp"

namespace heartline {

TEST_CASE("The portable functions agree with the C library's") {
  Random random(1);
  double worst = 0;
  const auto compare = [&](double own, double library) {
    worst = std::max(worst, std::abs(own - library) / std::max(1.0, std::abs(library)));
  };
  for (int i = 0; i < 20'000; ++i) {
    const double x = random.between(-1, 1) * (i % 2 == 0 ? 4 : 700);
    const double y = random.between(-3, 3);
    compare(portable::sin(x), std::sin(x));
    compare(portable::cos(x), std::cos(x));
    compare(portable::tan(y / 2), std::tan(y / 2));
    compare(portable::atan2(y, x), std::atan2(y, x));
    compare(portable::exp(y), std::exp(y));
    compare(portable::pow(std::abs(y), 0.85), std::pow(std::abs(y), 0.85));
  }
  CHECK(worst < 2e-15);
  for (const double y : {-1.0, -0.0, 0.0, 1.0}) {
    for (const double x : {-1.0, 0.0, 1.0})
      CHECK(portable::atan2(y, x) == near(std::atan2(y, x), 1e-15));
  }
}

}  // namespace heartline
