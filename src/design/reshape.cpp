#include "reshape.hpp"

#include <algorithm>

#include "heartline/course/dimensions.hpp"
#include "heartline/track/banking.hpp"

namespace heartline {

Trace scaled(Trace trace, double factor) {
  for (Vec3& point : trace.shape.points) point *= factor;
  for (Machine& machine : trace.machines) machine = machine.scaled(factor);
  return trace;
}

double coasterScaleOf(const Trace& trace) {
  constexpr double tightBend = 12;  // The radius that nine tenths of the track should exceed.
  const Curve curve(trace.shape);
  std::vector<double> bends;
  for (const Vec3& bend : sampleCurve(curve, 500).curvature) bends.push_back(glm::length(bend));
  std::sort(bends.begin(), bends.end());
  const double factor =
      std::clamp(tightBend * bends[450], 400 / curve.length(), 1600 / curve.length());
  double digit = 1e-3;  // Two significant digits are easier to type again.
  while (factor >= 100 * digit) digit *= 10;
  return std::round(factor / digit) * digit;
}

Trace closedIfTouching(Trace trace) {
  const std::vector<Vec3>& p = trace.shape.points;
  if (trace.shape.closed || p.size() < 5) return trace;
  const Vec3 first = p[1] - p[0];
  const Vec3 last = p.back() - p[p.size() - 2];
  const Vec3 gap = p.front() - p.back();
  const double step = std::max(
      {glm::length(first), glm::length(last), glm::distance(p[p.size() - 2], p[p.size() - 3])});
  if (glm::length(gap) > 1.5 * step || glm::dot(first, last) < 0) return trace;
  const bool repeatsStart = glm::length(gap) < 0.2 * step;
  // A gap to the side is a second pass by the start, not the way back to it.
  if (!repeatsStart && glm::dot(glm::normalize(gap), glm::normalize(first + last)) < 0.7)
    return trace;
  trace.shape.closed = true;
  if (repeatsStart) {
    trace.shape.points.pop_back();
    if (!trace.ups.empty()) trace.ups.pop_back();
  }
  return trace;
}

std::optional<double> bridgeGap(Trace& trace) {
  constexpr double longestGap = 30;
  if (trace.shape.closed) return std::nullopt;
  const Curve curve(trace.shape);
  const CurvePoint from = curve.at(curve.length());
  const CurvePoint to = curve.at(0);
  const double gap = glm::distance(from.position, to.position);
  const auto facesGap = [&](const Vec3& forward) {
    return glm::dot(forward, to.position - from.position) > 0.9 * gap;
  };
  if (gap > longestGap || !facesGap(from.forward) || !facesGap(to.forward)) return std::nullopt;

  const Cubic bridge = hermite(from.position, gap * from.forward, to.position, gap * to.forward);
  const std::vector<Vec3> ends =
      trace.ups.empty() ? trace.ups : std::vector{trace.ups.back(), trace.ups.front()};
  const auto steps = static_cast<int>(gap);
  for (int step = 1; step < steps; ++step) {
    const double t = 1.0 * step / steps;
    trace.shape.points.push_back(bridge.position(t));
    if (!ends.empty())
      trace.ups.push_back(glm::mix(ends[0], ends[1], glm::smoothstep(0.0, 1.0, t)));
  }
  trace.shape.closed = true;
  return gap;
}

Trace respaced(const Trace& trace, double spacing) {
  const Curve curve(trace.shape);
  const FrameSettings settings{FrameMode::Authored,
                               static_cast<int>(sampleCountFor(curve, spacing))};
  const Track track = buildTrack(curve, settings, {trace.ups});
  Trace even{trace.name, {CurveKind::CatmullRom, trace.shape.closed}};
  even.machines = trace.machines;
  for (const CurvePoint& point : track.line.points) even.shape.points.push_back(point.position);
  if (!trace.ups.empty()) even.ups = track.ups;
  return even;
}

bool startAtStation(Trace& trace) {
  constexpr double nearEnough = 30;
  std::vector<Machine>& machines = trace.machines;
  const auto station =
      std::find_if(machines.begin(), machines.end(), [](auto& one) { return one.station; });
  if (!trace.shape.closed || station == machines.end() || station->from < nearEnough) return false;
  const Curve curve(trace.shape);
  const std::vector<double>& distances = curve.pointDistances();
  const auto first = std::upper_bound(distances.begin(), distances.end(), station->from) - 1;
  const auto startAt = [](auto& list, std::ptrdiff_t index) {
    const auto old = list;
    if (!old.empty()) std::rotate_copy(old.begin(), old.begin() + index, old.end(), list.begin());
  };
  startAt(trace.shape.points, first - distances.begin());
  startAt(trace.ups, first - distances.begin());
  for (auto machine = machines.begin(); machine != machines.end(); ++machine) {
    const double shift = (machine < station ? curve.length() : 0) - *first;
    machine->from += shift;
    machine->to += shift;
  }
  startAt(machines, station - machines.begin());
  return true;
}

double easeBends(Trace& trace) {
  // A margin over the radius at which `check` finds a kink.
  constexpr double tightest = size::jumpingEnvelopeTop + 0.8;
  constexpr std::ptrdiff_t reach = 3;
  std::vector<Vec3>& p = trace.shape.points;
  const std::vector<Vec3> original = p;
  const auto count = std::ssize(p);
  const auto at = [&](std::ptrdiff_t i) -> Vec3& { return p[(i % count + count) % count]; };
  const auto inner = [&](std::ptrdiff_t i) {
    return trace.shape.closed || (i > 0 && i + 1 < count);
  };
  const auto tooTight = [&](std::ptrdiff_t i) {
    const Vec3 in = at(i) - at(i - 1);
    const Vec3 out = at(i + 1) - at(i);
    const double turn = glm::length(in * glm::length(out) - out * glm::length(in));
    return turn * tightest > glm::length(in) * glm::length(out) * glm::length(in + out) / 2;
  };
  bool eased = true;
  for (int pass = 0; pass < 60 && eased; ++pass) {
    eased = false;
    for (std::ptrdiff_t i = 0; i < count; ++i) {
      if (!inner(i) || !tooTight(i)) continue;
      eased = true;
      for (std::ptrdiff_t k = i - reach; k <= i + reach; ++k) {
        const double strength = 0.5 - 0.12 * static_cast<double>(std::abs(k - i));
        if (inner(k)) at(k) = glm::mix(at(k), (at(k - 1) + at(k + 1)) / 2.0, strength);
      }
    }
  }
  double farthest = 0;
  for (std::size_t i = 0; i < p.size(); ++i)
    farthest = std::max(farthest, glm::distance(p[i], original[i]));
  return farthest;
}

void pushApart(Trace& trace, const Curve& curve, double first, double second) {
  const CurvePoint a = curve.at(first);
  const CurvePoint b = curve.at(second);
  const Vec3 between = a.position - b.position;
  Vec3 way = glm::cross(a.forward, b.forward);  // Two tracks that cross part soonest this way.
  way = glm::length(way) > 0.25 ? glm::normalize(way) : frameFrom(a, between).up;
  if (glm::dot(way, between) < 0) way = -way;

  const double lap = curve.length();
  const double apart = curve.closed() ? std::remainder(first - second, lap) : first - second;
  const double reach = std::min(40.0, std::abs(apart) / 2);
  const std::vector<double>& distances = curve.pointDistances();
  const auto bow = [&](double at, const Vec3& by) {
    auto i = static_cast<std::size_t>(
        std::lower_bound(distances.begin(), distances.end(), at - reach) - distances.begin());
    for (; i < trace.shape.points.size() && distances[i] < at + reach; ++i)
      trace.shape.points[i] += (1 - glm::smoothstep(0.0, reach, std::abs(distances[i] - at))) * by;
  };
  // On a circuit, a bow may run on over the start.
  for (const double shift : {0.0, -lap, lap}) {
    if (shift != 0 && !curve.closed()) break;
    bow(first + shift, pushStep * way);
    bow(second + shift, -pushStep * way);
  }
}

}  // namespace heartline
