#include "heartline/files/tables.hpp"

#include <span>

#include <fmt/core.h>
#include <fmt/format.h>

#include "heartline/sim/forces.hpp"

namespace heartline {

std::string noLimitsCsv(std::span<const Frame> frames) {
  std::string csv = "\"No.\"";

  for (const char* vector : {"Pos", "Front", "Left", "Up"}) {
    csv += fmt::format("\t\"{0}X\"\t\"{0}Y\"\t\"{0}Z\"", vector);
  }
  for (std::size_t i = 0; i < frames.size(); ++i) {
    const Frame& frame = frames[i];
    csv += fmt::format("\n{}", i + 1);
    for (const Vec3& v : {frame.position, frame.forward, -frame.right, frame.up}) {
      csv += fmt::format("\t{:.6f}\t{:.6f}\t{:.6f}", v.x, v.y, v.z);
    }
  }
  return csv + '\n';
}

std::string motionCsv(const Ride& ride) {
  const std::vector<Feel> feel = feelOf(ride);
  const std::vector<std::uint8_t> hang = hangOf(feel);
  const bool jumps = hasJump(ride.course.rules);
  std::string csv = fmt::format("time,distance,speed,acceleration,height,normal_g,lateral_g{}\n",
                                jumps ? ",hang" : "");
  for (int tick = 0; tick <= ride.motion.lastTick(); ++tick) {
    const CartState& cart = ride.motion.ticks[tick];
    const Feel& felt = feel[tick];
    csv += fmt::format("{:.6f},{:.6f},{:.6f},{:.6f},{:.6f},{:.6f},{:.6f}{}\n", secondsOf(tick),
                       cart.distance, cart.velocity, cart.acceleration,
                       frameAt(ride.track, cart.distance).position.y, felt.normal, felt.lateral,
                       jumps ? fmt::format(",{:.6f}", secondsOf(hang[tick])) : "");
  }
  return csv;
}

}  // namespace heartline
