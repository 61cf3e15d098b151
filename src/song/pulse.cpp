#include "pulse.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "heartline/platform/job.hpp"

namespace heartline {
namespace {

// A period is the length of a beat, in band frames: 214 to 67 beats a minute.
constexpr int shortestPeriod = 28;
constexpr int periodCount = 64;
using ByPeriod = std::array<float, periodCount>;

constexpr int blockLength = Spectra::bandRate / 2;
constexpr int lagCount = 4 * (shortestPeriod + periodCount) + 3;
using ByLag = std::array<float, lagCount>;

/// For each block, how the onsets in the 8 seconds round it repeat after each lag, up to 1.
std::vector<ByLag> echoesOf(const Accents& accents) {
  constexpr std::ptrdiff_t reach = 8;
  const std::ptrdiff_t frames = std::ssize(accents.stress);
  std::vector<ByLag> blocks(frames / blockLength + 1);
  for (const Signal& onsets : accents.onsets) {
    checkpoint();
    for (std::ptrdiff_t i = 0; i < frames; ++i) {
      ByLag& block = blocks[i / blockLength];
      const std::ptrdiff_t lags = std::min<std::ptrdiff_t>(lagCount, frames - i);
      const float now = onsets[i];
      for (std::ptrdiff_t lag = 0; lag < lags; ++lag) block[lag] += now * onsets[i + lag];
    }
  }
  std::vector<ByLag> echoes(blocks.size());
  for (std::ptrdiff_t i = 0; i < std::ssize(blocks); ++i) {
    // A block looks ahead by its lag, so the window is set back a little.
    for (auto near = std::max<std::ptrdiff_t>(0, i - reach - 1);
         near < std::min(std::ssize(blocks), i + reach - 1); ++near)
      std::transform(echoes[i].begin(), echoes[i].end(), blocks[near].begin(), echoes[i].begin(),
                     std::plus{});
    const float power = echoes[i][0] + 1e-9F;
    for (float& echo : echoes[i]) echo /= power;
  }
  return echoes;
}

/// How well that period, its half, its double and a bar of it fit.
float fitOf(const ByLag& echoes, int period) {
  const auto best = [&](int from, int to) {
    return *std::max_element(echoes.begin() + from, echoes.begin() + to + 1);
  };
  return 0.3F * best(period / 2, (period + 1) / 2) + echoes.at(period) +
         best(2 * period - 1, 2 * period + 1) + best(4 * period - 2, 4 * period + 2);
}

/// What a beat of each period costs there: for a poor fit, and for a tempo that few would tap.
ByPeriod costsOf(const ByLag& echoes) {
  ByPeriod costs{};
  for (int i = 0; i < periodCount; ++i) costs.at(i) = fitOf(echoes, shortestPeriod + i);
  const float best = *std::max_element(costs.begin(), costs.end());
  for (int i = 0; i < periodCount; ++i) {
    const auto period = static_cast<float>(shortestPeriod + i);
    const float octaves = std::log2(period / 47);
    costs.at(i) = period / 50 * (1.2F * (best - costs.at(i)) + 2 * octaves * octaves);
  }
  return costs;
}

/// Of going from one period to another. A tempo that lies between two takes them by turns, which
/// is cheap; and a real change of tempo costs the same however large.
std::vector<ByPeriod> changeCosts() {
  std::vector<ByPeriod> costs(periodCount);
  for (int from = 0; from < periodCount; ++from) {
    for (int to = 0; to < periodCount; ++to) {
      const double change =
          std::abs(std::log(1.0 * (shortestPeriod + to) / (shortestPeriod + from)));
      costs[from].at(to) =
          static_cast<float>(std::min(20.0, change * (std::abs(to - from) == 1 ? 25 : 100)));
    }
  }
  return costs;
}

/// In swing the short note comes just before the beat, and is often the louder.
float worthOf(const Signal& stress, int frame, int period) {
  const auto back = [&](int thirds) {
    return stress[std::max(0, frame - (thirds * period + 1) / 3)];
  };
  return stress[frame] + 0.3F * (back(1) - back(2));
}

/// Viterbi's method, over a beat's frame and the period that led to it.
std::vector<int> bestChain(const Signal& stress, const std::vector<ByLag>& echoes) {
  const int frames = static_cast<int>(stress.size());
  const std::vector<ByPeriod> changes = changeCosts();
  std::vector<ByPeriod> arriving(frames);
  std::vector<ByPeriod> leaving(shortestPeriod + periodCount);  // Of the latest frames, in a ring.
  ByPeriod costs{};
  for (int frame = 0; frame < frames; ++frame) {
    if (frame % blockLength == 0) {
      checkpoint(1.0 * frame / frames);
      costs = costsOf(echoes[frame / blockLength]);
    }
    ByPeriod onward;
    onward.fill(-HUGE_VALF);
    for (int i = 0; i < periodCount; ++i) {
      const int period = shortestPeriod + i;
      const float total = (frame < period ? 0 : leaving[(frame - period) % leaving.size()][i]) +
                          worthOf(stress, frame, period) - costs[i];
      arriving[frame][i] = total;
      for (int next = 0; next < periodCount; ++next)
        onward[next] = std::max(onward[next], total - changes[i][next]);
    }
    leaving[frame % leaving.size()] = onward;
  }

  int frame = frames - 1;
  int last = 0;
  for (int i = 0; i < periodCount; ++i) {
    for (int end = frames - shortestPeriod - i; end < frames; ++end) {
      if (arriving[end][i] > arriving[frame][last]) std::tie(frame, last) = std::pair{end, i};
    }
  }
  std::vector<int> chain{frame};
  while ((frame -= shortestPeriod + last) >= 0) {
    chain.push_back(frame);
    ByPeriod totals{};
    std::transform(arriving[frame].begin(), arriving[frame].end(), changes[last].begin(),
                   totals.begin(), std::minus{});
    last = static_cast<int>(std::max_element(totals.begin(), totals.end()) - totals.begin());
  }
  std::reverse(chain.begin(), chain.end());
  return chain;
}

/// Frames are 10 ms apart. Where the tempo holds, the mean of a beat's neighbours is finer.
double evenedAt(const std::vector<int>& chain, std::size_t index) {
  constexpr std::size_t reach = 4;
  double sum = chain[index];
  int count = 1;
  for (std::size_t step = 1; step <= std::min({reach, index, chain.size() - 1 - index}); ++step) {
    const int pair = chain[index - step] + chain[index + step];
    if (std::abs(pair - 2 * chain[index]) > 4) break;
    sum += pair;
    count += 2;
  }
  return sum / count;
}

}  // namespace

Pulse pulseOf(const Accents& accents) {
  const std::vector<ByLag> echoes = echoesOf(accents);
  const std::vector<int> chain = bestChain(accents.stress, echoes);
  Pulse pulse{{}, 0};
  for (std::size_t i = 0; i < chain.size(); ++i) {
    pulse.beats.push_back(evenedAt(chain, i) / Spectra::bandRate);
    if (i == 0) continue;
    pulse.clarity += fitOf(echoes[chain[i] / blockLength], chain[i] - chain[i - 1]) / 3.3 /
                     static_cast<double>(chain.size());
  }
  return pulse;
}

}  // namespace heartline
