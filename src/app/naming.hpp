// The typing of a name, over whichever screen has asked for it.
#pragma once

#include <string>

#include "heartline/app/controls.hpp"

namespace heartline {

class Naming {
 public:
  /// `name` outlives this.
  void open(std::string& name, Menu& menu);
  void close() { name_ = nullptr; }
  bool isOpen() const { return name_ != nullptr; }

  /// Takes what is typed, and leaves the arrows, Enter and Esc to the menu.
  bool swallows(const SDL_Event& event);
  void draw(const Ui& ui);

 private:
  std::string* name_ = nullptr;
};

}  // namespace heartline
