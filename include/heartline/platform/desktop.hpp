// How a program meets the desktop that started it.
#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <vector>

namespace heartline {

#ifdef _WIN32
inline constexpr bool onWindows = true;
#else
inline constexpr bool onWindows = false;
#endif

/// Call it first. It returns main's arguments in UTF-8, and has what is printed reach the terminal
/// that started the program, byte for byte.
std::vector<std::string> startProgram(int argc, char** argv);

/// Runs `show`, which waits for the player, if they cannot be reading standard error. A script that
/// started the program is not kept waiting.
void tellPlayer(const std::function<void()>& show);

struct SystemFont {
  std::filesystem::path file;
  int index = 0;  ///< In a collection.

  bool operator==(const SystemFont&) const = default;
};
/// Those that may have the letter, the likeliest first.
std::vector<SystemFont> systemFontsFor(char32_t letter);

}  // namespace heartline
