#include "heartline/player/logbook.hpp"

#include <algorithm>

namespace heartline {
namespace {

std::int64_t figureIn(const Logbook::Figures& figures, const std::string& name) {
  const auto found = figures.find(name);
  return found == figures.end() ? 0 : found->second;
}

}  // namespace

std::int64_t Logbook::total(const std::string& name) const {
  return figureIn(totals, name);
}

std::int64_t Logbook::best(const std::string& name) const {
  return figureIn(bests, name);
}

void Logbook::count(const std::string& name, std::int64_t more) {
  if (more > 0) totals[name] = std::min(largestFigure, total(name) + more);
}

void Logbook::reach(const std::string& name, std::int64_t figure) {
  if (figure > best(name)) bests[name] = figure;
}

void Logbook::add(const Logbook& other) {
  for (const auto& [name, more] : other.totals) count(name, more);
  for (const auto& [name, figure] : other.bests) reach(name, figure);
  days.insert(other.days.begin(), other.days.end());
}

}  // namespace heartline
