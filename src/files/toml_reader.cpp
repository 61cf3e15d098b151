#include "toml_reader.hpp"

#include <algorithm>
#include <climits>
#include <cmath>
#include <string_view>
#include <utility>

#include <fmt/core.h>
#include <fmt/format.h>

#include "heartline/platform/file_error.hpp"
#include "heartline/words/sentence.hpp"
#include "toml_limits.hpp"

namespace heartline {
namespace {

int lineOf(const toml::source_region& source) {
  return static_cast<int>(source.begin.line);
}

std::string dotted(const std::string& table, std::string_view key) {
  return table.empty() ? std::string(key) : fmt::format("{}.{}", table, key);
}

}  // namespace

double TomlValue::number() const {
  const std::optional<double> value = node_->is_number() ? node_->value<double>() : std::nullopt;
  if (!value) mustBe("a number");
  if (!std::isfinite(*value)) mustBe("a finite number");
  return *value;
}

int TomlValue::integer() const {
  const double value = number();
  if (value != std::floor(value)) mustBe("a whole number");
  return static_cast<int>(std::clamp<double>(value, INT_MIN, INT_MAX));
}

double TomlValue::number(double low, double high) const {
  const double value = number();
  if (value < low || value > high) fail(inWords(say(Say::OutOfRange, name_, low, high, value)));
  return value;
}

int TomlValue::integer(int low, int high) const {
  number(low, high);
  return integer();
}

bool TomlValue::boolean() const {
  if (!node_->is_boolean()) mustBe("true or false");
  return node_->as_boolean()->get();
}

std::string TomlValue::text() const {
  if (!node_->is_string()) mustBe("text in quotes");
  return node_->as_string()->get();
}

std::vector<TomlValue> TomlValue::items(std::size_t most) const {
  const toml::array* array = node_->as_array();
  if (!array) mustBe(node_->is_table() ? "a list: write [[" + name_ + "]]" : "a list in [ ]");
  if (array->size() > most)
    mustBe(fmt::format("a list of at most {}, not {}", most, array->size()));
  std::vector<TomlValue> values;
  values.reserve(array->size());
  for (const toml::node& item : *array) values.emplace_back(*document_, item, name_);
  return values;
}

std::optional<TomlValue> TomlValue::find(std::string_view key) const {
  const toml::table* table = node_->as_table();
  if (!table) mustBe("a table");
  document_->searched_.emplace(table, name_);
  std::optional<TomlValue> value;
  for (const auto& [spelling, node] : *table) {
    if (lowerCase(spelling.str()) != key) continue;
    if (value) value->fail(value->name_ + " is given twice, in different letter cases");
    document_->found_.insert(&node);
    value.emplace(*document_, node, dotted(name_, key));
  }
  return value;
}

TomlValue TomlValue::require(std::string_view key) const {
  if (auto value = find(key)) return *value;
  fail(dotted(name_, key) + " is missing");
}

void TomlValue::read(std::string_view key, double low, double high, double& into) const {
  if (const auto value = find(key)) into = value->number(low, high);
}

void TomlValue::read(std::string_view key, int low, int high, int& into) const {
  if (const auto value = find(key)) into = value->integer(low, high);
}

void TomlValue::read(std::string_view key, double& into) const {
  if (const auto value = find(key)) into = value->number();
}

void TomlValue::read(std::string_view key, bool& into) const {
  if (const auto value = find(key)) into = value->boolean();
}

int TomlValue::requireVersion(std::string_view key, int newest) const {
  const TomlValue value = require(key);
  const int version = value.integer(1, 1'000'000);
  if (version <= newest) return version;
  throw NewerFile(document_->file_, lineOf(value.node_->source()),
                  fmt::format("{0} {1} comes from a newer Heartline; this one reads {0} {2}", key,
                              version, newest));
}

void TomlValue::fail(const std::string& cause) const {
  throw FileError(document_->file_, lineOf(node_->source()), cause);
}

void TomlValue::mustBe(const std::string& what) const {
  fail(name_ + " must be " + what);
}

TomlDocument::TomlDocument(std::string_view text, std::filesystem::path file)
    : file_(std::move(file)) {
  requireModestToml(text, file_);
  try {
    table_ = toml::parse(text);
  } catch (const toml::parse_error& error) {
    throw FileError(file_, lineOf(error.source()), std::string(error.description()));
  }
}

std::vector<std::string> TomlDocument::unknownKeys() const {
  std::vector<std::pair<int, std::string>> keys;
  for (const auto& [table, name] : searched_) {
    for (const auto& [key, node] : *table) {
      if (!found_.contains(&node)) keys.emplace_back(lineOf(key.source()), dotted(name, key.str()));
    }
  }
  std::sort(keys.begin(), keys.end());
  std::vector<std::string> warnings;
  warnings.reserve(keys.size());
  for (const auto& [line, key] : keys) {
    warnings.push_back(located(file_, line, "unknown key " + key + " is ignored"));
  }
  return warnings;
}

}  // namespace heartline
