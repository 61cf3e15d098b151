#include <algorithm>
#include <cmath>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <fmt/core.h>
#include <fmt/format.h>
#include <pugixml.hpp>

#include "heartline/course/course.hpp"
#include "heartline/platform/file_error.hpp"
#include "sheet.hpp"
#include "trace_formats.hpp"

namespace heartline {
namespace {

class ElementFile {
 public:
  ElementFile(std::string_view text, std::filesystem::path file)
      : text_(text), file_(std::move(file)) {
    if (std::count(text.begin(), text.end(), '<') > 20 * std::ptrdiff_t{maxPoints})
      fail(0, "the file has more tags than 500,000 points could need");
    const pugi::xml_parse_result parsed = document_.load_buffer(text.data(), text.size());
    if (parsed.status != pugi::status_ok) fail(parsed.offset, parsed.description());
  }

  /// The members of root/element with that name.
  std::vector<pugi::xml_node> all(std::string_view name) const {
    const pugi::xml_node element = child(child(document_, "root"), "element");
    std::vector<pugi::xml_node> found;
    for (const pugi::xml_node node : element.children()) {
      if (lowerCase(node.name()) != name) continue;
      if (found.size() == maxPoints) fail(node.offset_debug(), tooManyPoints);
      found.push_back(node);
    }
    return found;
  }

  double number(const pugi::xml_node& parent, const std::string& name) const {
    const pugi::xml_node node = child(parent, name);
    const std::optional<double> value = numberFrom(node.child_value());
    if (!value || !std::isfinite(*value))
      fail(node.offset_debug(),
           fmt::format("<{}> must be a finite number with a decimal point, not \"{:.40}\"", name,
                       node.child_value()));
    return *value;
  }

  Vec3 vector(const pugi::xml_node& parent, const std::string& stem) const {
    return {number(parent, stem + "x"), number(parent, stem + "y"), number(parent, stem + "z")};
  }

  [[noreturn]] void fail(std::ptrdiff_t offset, const std::string& cause) const {
    const std::string_view before = text_.substr(0, std::max<std::ptrdiff_t>(0, offset));
    throw FileError(file_, 1 + static_cast<int>(std::count(before.begin(), before.end(), '\n')),
                    cause);
  }

 private:
  pugi::xml_node child(const pugi::xml_node& parent, const std::string& name) const {
    const pugi::xml_node node =
        parent.find_child([&](auto& n) { return lowerCase(n.name()) == name; });
    if (node.empty()) fail(parent.offset_debug(), fmt::format("<{}> is missing", name));
    return node;
  }

  std::string_view text_;
  std::filesystem::path file_;
  pugi::xml_document document_;
};

/// Rolls are placed by length and vertices by parameter, so the trace takes points of its own.
RawTrace banked(const CurveShape& spline, std::vector<UpKey> keys) {
  const Curve curve(spline);
  for (UpKey& key : keys) key.at *= curve.length();
  std::stable_sort(keys.begin(), keys.end(), [](auto& a, auto& b) { return a.at < b.at; });
  const Centreline line = sampleCurve(curve, sampleCountFor(curve, 0.5));
  return railsUnder(line, upsThrough(curve, line, keys), heartlineHeight);
}

}  // namespace

RawTrace readElementFile(std::string_view text, const std::filesystem::path& file) {
  const ElementFile element(text, file);
  CurveShape spline{CurveKind::BSpline};
  for (const pugi::xml_node& vertex : element.all("vertex"))
    spline.points.push_back(element.vector(vertex, ""));
  std::vector<UpKey> keys;
  for (const pugi::xml_node& roll : element.all("roll")) {
    const double share = element.number(roll, "coord");
    if (share < 0 || share > 1.001)
      element.fail(roll.offset_debug(),
                   fmt::format("<coord> must be from 0 to 1, not {:g}", share));
    keys.push_back({std::min(share, 1.0), element.vector(roll, "u")});
  }
  if (!keys.empty()) return banked(spline, std::move(keys));
  RawTrace trace{spline};
  trace.notes.emplace_back("It has no rolls, so the rails lie on its heartline.");
  return trace;
}

}  // namespace heartline
