#include "heartline/player/challenges.hpp"

#include <algorithm>

#include <fmt/core.h>

namespace heartline {

std::int64_t progressOf(const Challenge& challenge, const Logbook& logbook) {
  return std::min<std::int64_t>(challenge.target, challenge.overAllRuns
                                                      ? logbook.total(challenge.figure)
                                                      : logbook.best(challenge.figure));
}

int challengesDone(const Logbook& logbook) {
  return static_cast<int>(std::count_if(challenges.begin(), challenges.end(),
                                        [&](auto& one) { return isDone(one, logbook); }));
}

std::vector<std::string> doneBetween(const Logbook& before, const Logbook& after) {
  std::vector<std::string> names;
  for (const Challenge& challenge : challenges) {
    if (!isDone(challenge, before) && isDone(challenge, after)) names.emplace_back(challenge.name);
  }
  return names;
}

std::vector<std::string> openedBetween(const Logbook& before, const Logbook& after) {
  std::vector<std::string> opened;
  for (const auto* rewards : {&riderRewards, &carRewards}) {
    for (const Reward& reward : *rewards) {
      if (challengesDone(before) < reward.needs && reward.needs <= challengesDone(after))
        opened.push_back(
            fmt::format("the {}{}", reward.name, rewards == &carRewards ? " car" : ""));
    }
  }
  return opened;
}

}  // namespace heartline
