// The studio's menus.
#pragma once

#include <optional>
#include <vector>

#include "desk.hpp"
#include "file_menu.hpp"
#include "heartline/design/lessons.hpp"
#include "heartline/studio/studio.hpp"

namespace heartline {

/// An item that has a key adds that key's shortcut to `pressed`, so the two do the same.
void drawMenuBar(Document& document, Desk& desk, FileMenu& files, std::optional<Lesson>& lesson,
                 std::vector<Shortcut>& pressed);

}  // namespace heartline
