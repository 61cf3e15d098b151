// Keeps what stands on the pieces with them, as they change and move.
#include <algorithm>
#include <cmath>
#include <span>
#include <utility>

#include "heartline/design/laying.hpp"

namespace heartline {
namespace {

/// The same pieces, in the same order, before and after they were laid.
struct Shifting {
  std::span<const Piece> before;
  std::span<const Piece> after;

  bool holds(std::size_t piece, double at) const {
    const Piece& old = before[piece];
    return old.from < old.to && old.from <= at && at <= old.to &&
           (at < old.to || std::none_of(before.begin(), before.end(),
                                        [&](const Piece& next) { return next.from == at; }));
  }

  double of(std::size_t piece, double at) const {
    const Piece& old = before[piece];
    const Piece& now = after[piece];
    if (old.from == now.from && old.to == now.to) return at;
    const double moved = std::lerp(now.from, now.to, (at - old.from) / (old.to - old.from));
    return std::clamp(roundedTo(moved, 1000), now.from, now.to);
  }

  /// Once for each copy of its piece.
  template <typename Item>
  void carry(std::vector<Item>& items) const {
    std::vector<Item> moved;
    for (const Item& item : items) {
      for (std::size_t piece = 0; piece < before.size(); ++piece) {
        if (holds(piece, item.at)) moved.emplace_back(item).at = of(piece, item.at);
      }
    }
    items = std::move(moved);
  }

  /// It runs on over the pieces that still follow its first, and ends with the last of those. A
  /// drive ends where a new piece has come between.
  Section carried(Section section, std::size_t first) const {
    const double length = section.to - section.from;
    std::size_t last = first;
    for (std::size_t next = first + 1; next < before.size() && before[last].to < section.to;
         ++next) {
      if (before[next].from == before[last].to && (!section.drives() || next == last + 1))
        last = next;
    }
    const double from = std::exchange(section.from, of(first, section.from));
    const bool runsOff = last + 1 == before.size() && section.to > before[last].to;
    if (!runsOff) section.to = of(last, std::min(section.to, before[last].to));
    if (runsOff || section.kind == SectionKind::Gap)  // A gap's length is a matter of fairness.
      section.to =
          from == section.from ? std::max(section.to, from + length) : section.from + length;
    return section;
  }
};

/// A section that now reaches into another of its sort ends there, or else goes.
void partSections(std::vector<Section>& sections) {
  for (Section& section : sections) {
    for (const Section& other : sections) {
      if (section.ofPiece || &other == &section || other.sort() != section.sort()) continue;
      if (other.from >= section.from && other.from < std::min(other.to, section.to))
        section.to = other.from;
    }
  }
  std::erase_if(sections, [](const Section& section) { return section.to <= section.from; });
}

/// Returns whether a drive has moved.
bool carrySections(std::vector<Section>& sections, const Shifting& move) {
  std::vector<Section> moved;
  bool anyMoved = false;
  bool drivesMoved = false;
  for (const Section& section : sections) {
    const std::size_t count = moved.size();
    if (section.ofPiece) moved.push_back(section);
    for (std::size_t piece = 0; !section.ofPiece && piece < move.before.size(); ++piece) {
      if (move.holds(piece, section.from)) moved.push_back(move.carried(section, piece));
    }
    const bool changed = moved.size() != count + 1 || moved.back() != section;
    anyMoved = anyMoved || changed;
    drivesMoved = drivesMoved || (changed && section.drives());
  }
  if (anyMoved) partSections(moved);
  sections = std::move(moved);
  return drivesMoved;
}

}  // namespace

Course relaid(Course course) {
  // A drive that was placed by hand changes the pieces after it, so once it has moved they are laid
  // again.
  for (int pass = 0; pass < 2 && !course.pieces.empty(); ++pass) {
    const std::vector<Piece> before = course.pieces;
    course = laid(std::move(course));
    const Shifting move{before, course.pieces};
    move.carry(course.objects);
    move.carry(course.rolls);
    move.carry(course.setPieces);
    if (pass == 1 || !carrySections(course.sections, move)) break;
  }
  return course;
}

}  // namespace heartline
