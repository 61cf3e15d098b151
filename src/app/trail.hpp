// The screens that are open, from the title up to the one in view, and how a route changes them.
#pragma once

#include <map>
#include <vector>

#include "screen.hpp"

namespace heartline {

class Trail {
 public:
  explicit Trail(Commons& commons);

  Screen place() const { return places_.back(); }
  ScreenBase& top() const { return *screens_.at(place()); }
  bool wantsToQuit() const { return quit_; }

  /// The screen with the ride under way, if there is one.
  ScreenBase* rider() const;
  Scene scene() const;
  /// In which the ride behind the menus is filmed. None, if the player's camera shows it.
  std::span<const Take> takes() const;

  /// A job on the way is waited for that long at the most.
  void follow(Route next, double patience);
  void follow(Route next) { follow(std::move(next), commons_.patience); }

  /// The screen that must answer for a dropped file or a closed window: the studio while it is
  /// open, since it may hold unsaved work.
  ScreenBase& host();

 private:
  bool holds(Screen screen) const;
  void visit(const route::Visit& visit);
  void board(route::Board board);
  void push(Screen screen);
  void pop();

  Commons& commons_;
  std::vector<Screen> places_;
  /// A menu and the studio stay as they were left. A ride and a load do not.
  std::map<Screen, ScreenPointer> screens_;
  bool quit_ = false;
};

}  // namespace heartline
