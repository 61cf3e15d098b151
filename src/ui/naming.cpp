#include <string_view>

#include "heartline/player/name.hpp"
#include "parts.hpp"

namespace heartline {

bool drawNaming(const Ui& ui, std::string& name) {
  constexpr std::string_view letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZ-.";
  constexpr int columns = 7;
  constexpr double width = 440;
  const Canvas& canvas = ui.canvas;
  Menu& menu = ui.menu;
  const bool back = drawPage(ui, "Name", width);
  canvas.text({pageMargin, 122}, "Type it, or pick its letters.", Type::Body, ink::mist,
              Align::Left);
  const Rect field{{pageMargin, 152}, {width, 64}};
  canvas.plate(field, ink::white);
  canvas.text(field.centre(), name + "_", Type::Figure, ink::night, Align::Centre, 1, width - 30);

  // Done comes first, so that Enter ends the typing.
  const Rect wide{{pageMargin, 232}, {(width - 16) / 3, 48}};
  const bool done = menu.button(wide, "Done");
  if (menu.button(wide.beside(1), "Space")) name += ' ';
  if (menu.button(wide.beside(2), "Delete")) dropLastLetter(name);
  const Rect first{wide.below(1).corner, {(width + 8) / columns - 8, 52}};
  for (int i = 0; i < std::ssize(letters); ++i) {
    const std::string_view letter = letters.substr(i, 1);
    if (menu.button(first.below(i / columns).beside(i % columns), letter))
      name += name.empty() || name.ends_with(' ') ? std::string(letter) : lowerCase(letter);
  }
  name = cleanName(name);
  return done || back;
}

}  // namespace heartline
