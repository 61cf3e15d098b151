// The sounds of the ride that never stop: wind, the roar of the track, motors and brakes.
#pragma once

#include "heartline/audio/sounds.hpp"
#include "signal.hpp"

namespace heartline {

class RideNoise {
 public:
  void add(const Ambience& wanted, Stereo& mix);

 private:
  /// Noise through a filter, at a level that glides.
  struct Rustle {
    double level = 0;
    std::array<Filter, 2> filters{};
  };
  struct Hum {
    double level = 0;
    float phase = 0;
  };

  void addRustle(Rustle& rustle, double level, double hertz, double damping, Stereo& mix);
  static void addHum(Hum& hum, double level, double hertz, float buzz, Stereo& mix);

  Hiss hiss_{7};
  double speed_ = 0;
  double load_ = 1;
  double gust_ = 0;
  double gustAim_ = 0;
  float ties_ = 0;
  Rustle wind_, whistle_, rumble_, roar_, brakes_;
  Hum wheels_, stators_, chainMotor_;
};

}  // namespace heartline
