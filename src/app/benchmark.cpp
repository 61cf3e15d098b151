#include "heartline/app/benchmark.hpp"

#include <algorithm>
#include <cmath>

#include <nlohmann/json.hpp>

namespace heartline {

std::string FrameLog::json(const std::string& renderer) const {
  std::vector<double> milliseconds;
  double seconds = 0;
  double calls = 0;
  double triangles = 0;
  int mostTriangles = 0;
  for (const Entry& frame : frames_) {
    milliseconds.push_back(roundedTo(1000 * frame.seconds, 100));
    seconds += frame.seconds;
    calls += frame.counts.calls;
    triangles += frame.counts.triangles;
    mostTriangles = std::max(mostTriangles, frame.counts.triangles);
  }
  std::sort(milliseconds.begin(), milliseconds.end());
  const auto count = static_cast<double>(frames_.size());
  const auto percentile = [&](double share) {
    return milliseconds[static_cast<std::size_t>(std::ceil(share * count)) - 1];
  };
  return nlohmann::ordered_json{{"renderer", renderer},
                                {"frames", frames_.size()},
                                {"fps", roundedTo(count / seconds, 10)},
                                {"median_ms", percentile(0.5)},
                                {"p99_ms", percentile(0.99)},
                                {"max_ms", milliseconds.back()},
                                {"draw_calls", std::lround(calls / count)},
                                {"triangles", std::lround(triangles / count)},
                                {"max_triangles", mostTriangles}}
      .dump(2);
}

}  // namespace heartline
