// The words that files, command lines and menus use for an enumeration's values.
#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace heartline {

template <typename Value>
struct Named {
  Value value;
  const char* name;
};

template <typename Value, std::size_t Count>
using Names = std::array<Named<Value>, Count>;

/// ASCII only, so that no locale changes what a file means.
inline std::string lowerCase(std::string_view text) {
  std::string lower(text);
  for (char& letter : lower) {
    if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
  }
  return lower;
}

template <typename Value, std::size_t Count>
const char* nameOf(const Names<Value, Count>& names, Value value) {
  return std::find_if(names.begin(), names.end(), [&](auto& n) { return n.value == value; })->name;
}

/// Ignores letter case.
template <typename Value, std::size_t Count>
std::optional<Value> valueNamed(const Names<Value, Count>& names, std::string_view name) {
  const std::string wanted = lowerCase(name);
  for (const auto& entry : names) {
    if (wanted == entry.name) return entry.value;
  }
  return std::nullopt;
}

template <typename Value, std::size_t Count>
std::vector<std::string> wordsOf(const Names<Value, Count>& names) {
  std::vector<std::string> words;
  for (const auto& entry : names) words.emplace_back(entry.name);
  return words;
}

/// "a, b or c", for messages.
template <typename Value, std::size_t Count>
std::string listOf(const Names<Value, Count>& names) {
  std::string list = names.front().name;
  for (std::size_t i = 1; i < Count; ++i) {
    list.append(i + 1 == Count ? " or " : ", ").append(names[i].name);
  }
  return list;
}

}  // namespace heartline
