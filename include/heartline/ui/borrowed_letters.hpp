// Letters that the game's own typefaces lack, such as Chinese ones, borrowed from the system's.
#pragma once

#include <cstdint>
#include <list>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "heartline/platform/desktop.hpp"

namespace heartline {

class BorrowedLetters {
 public:
  struct Lender {
    SystemFont font;
    std::string bytes;
    std::vector<char32_t> letters;
  };

  /// Past a thousand letters in all, it does nothing.
  void ask(char32_t letter);
  bool waiting() const { return !unanswered_.empty(); }
  /// Finds a font for each letter that is waiting. Returns whether any had one.
  bool answer();
  std::list<Lender>& lenders() { return lenders_; }

 private:
  Lender* lenderOf(char32_t letter);

  std::set<char32_t> asked_;
  std::vector<char32_t> unanswered_;
  std::list<Lender> lenders_;  ///< ImGui keeps pointers into them.
};

}  // namespace heartline
