#include "naming.hpp"

#include "heartline/player/name.hpp"
#include "heartline/ui/screens.hpp"

namespace heartline {

void Naming::open(std::string& name, Menu& menu) {
  name_ = &name;
  menu.reset();
}

bool Naming::swallows(const SDL_Event& event) {
  if (!isOpen()) return false;
  if (event.type == SDL_TEXTINPUT) *name_ = cleanName(*name_ + event.text.text);
  if (event.type != SDL_KEYDOWN) return false;
  const SDL_Scancode key = event.key.keysym.scancode;
  if (key == SDL_SCANCODE_BACKSPACE) dropLastLetter(*name_);
  return key != SDL_SCANCODE_RETURN && key != SDL_SCANCODE_KP_ENTER && key != SDL_SCANCODE_ESCAPE &&
         (key < SDL_SCANCODE_RIGHT || key > SDL_SCANCODE_UP);
}

void Naming::draw(const Ui& ui) {
  if (!drawNaming(ui, *name_)) return;
  while (name_->ends_with(' ')) name_->pop_back();
  close();
  ui.menu.reset();
}

}  // namespace heartline
