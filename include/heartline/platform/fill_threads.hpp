// The threads on which Mesa's software renderer fills triangles.
//
// Once woken they take every core, even the one that is still handing them triangles, and then sit
// idle while it catches up. Kept off that core, they fill one batch while it makes the next.
#pragma once

#include <vector>

namespace heartline {

class FillThreads {
 public:
  /// Finds those of this process. It finds none with a graphics card, or outside Linux.
  FillThreads();

  /// Keeps them off the caller's core.
  void standAside() const;
  /// Moves one onto the caller's core, which is about to wait for them, and lets all run anywhere.
  void spreadOut() const;

 private:
  std::vector<int> ids_;
};

}  // namespace heartline
