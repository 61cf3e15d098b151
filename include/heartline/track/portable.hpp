// The C library's transcendental functions differ in the last bit from one system to the next, and
// friends must get the same ride. These use only arithmetic that IEEE 754 defines exactly.
#pragma once

namespace heartline::portable {

/// Each is within a few units in the last place. Angles may be up to a million radians.
double sin(double angle);
double cos(double angle);
double tan(double angle);
double atan(double slope);
double atan2(double y, double x);
double exp(double power);
/// `base` is not negative, and `power` is above 0.
double pow(double base, double power);

}  // namespace heartline::portable
