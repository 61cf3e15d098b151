// Typed, range-checked reading of TOML, with the file and line in every complaint.
#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <toml++/toml.h>

#include "heartline/track/names.hpp"

namespace heartline {

class TomlDocument;

/// A value, with the dotted name under which it was found. Each reader throws FileError.
class TomlValue {
 public:
  TomlValue(TomlDocument& document, const toml::node& node, std::string name)
      : document_(&document), node_(&node), name_(std::move(name)) {}

  /// Any that is finite.
  double number() const;
  /// One too large for an int gives the nearest.
  int integer() const;
  double number(double low, double high) const;
  int integer(int low, int high) const;
  bool boolean() const;
  std::string text() const;
  bool isList() const { return node_->is_array(); }
  std::vector<TomlValue> items(std::size_t most) const;
  /// The same value, under another name in complaints.
  TomlValue named(std::string name) const { return {*document_, *node_, std::move(name)}; }

  template <typename Value, std::size_t Count>
  Value choice(const Names<Value, Count>& names) const {
    const std::string word = text();
    if (const auto value = valueNamed(names, word)) return *value;
    mustBe(listOf(names) + ", not \"" + word + "\"");
  }

  /// A member of this table. Keys match in any letter case.
  std::optional<TomlValue> find(std::string_view key) const;
  TomlValue require(std::string_view key) const;
  /// Each of these leaves `into` as it is if this table has no such member.
  void read(std::string_view key, double low, double high, double& into) const;
  void read(std::string_view key, int low, int high, int& into) const;
  void read(std::string_view key, double& into) const;
  void read(std::string_view key, bool& into) const;

  /// That member. Throws NewerFile if it is above `newest`.
  int requireVersion(std::string_view key, int newest) const;

  [[noreturn]] void fail(const std::string& cause) const;
  [[noreturn]] void mustBe(const std::string& what) const;

 private:
  TomlDocument* document_;
  const toml::node* node_;
  std::string name_;
};

class TomlDocument {
 public:
  /// Throws FileError on bad syntax.
  TomlDocument(std::string_view text, std::filesystem::path file);

  TomlValue root() { return {*this, table_, ""}; }

  /// A warning for each key that nothing asked for, in a table that something looked into.
  std::vector<std::string> unknownKeys() const;

 private:
  friend class TomlValue;

  std::filesystem::path file_;
  toml::table table_;
  std::map<const toml::table*, std::string> searched_;
  std::set<const toml::node*> found_;
};

}  // namespace heartline
