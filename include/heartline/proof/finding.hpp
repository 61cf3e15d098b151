#pragma once

#include <string>
#include <vector>

#include "heartline/words/sentence.hpp"

namespace heartline {

/// Something wrong with a ride, said so that a designer can act on it.
struct Finding {
  std::string kind;
  double at = 0;        ///< Metres along the track.
  std::string message;  ///< The sentence, in words.
  Sentence sentence{};
};

inline Finding findingOf(const char* kind, double at, const Sentence& sentence) {
  return {kind, at, inWords(sentence), sentence};
}

using Findings = std::vector<Finding>;

}  // namespace heartline
