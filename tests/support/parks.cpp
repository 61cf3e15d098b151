#include "support/parks.hpp"

#include <bit>
#include <cstdint>

namespace heartline::test::park {
namespace {

std::string bigEndian(std::uint64_t bits, unsigned count) {
  std::string bytes;
  while (count-- > 0) bytes += static_cast<char>(bits >> (8 * count));
  return bytes;
}

std::string real(double value) {
  return bigEndian(std::bit_cast<std::uint64_t>(value), 8);
}

std::string zeros(std::size_t count) {
  std::string bytes(count, '\0');
  return bytes;
}

std::string flag(bool set) {
  return bigEndian(set ? 1 : 0, 1);
}

std::string utf16(const std::u16string& text) {
  std::string bytes;
  for (const char16_t unit : text) bytes += bigEndian(unit, 2);
  return bytes + zeros(2);
}

std::string separator(double place, const std::string& machine) {
  return chunk("SEPA", real(place) + zeros(28) + chunk("SEGM", zeros(85)) +
                           chunk("SECT", zeros(4) + utf16(u"LIFT") + zeros(26) + machine));
}

}  // namespace

std::string chunk(const std::string& name, const std::string& body) {
  return name + bigEndian(body.size(), 4) + body;
}

std::string roll(double place, double degrees, bool vertical, bool strict) {
  return chunk("ROLL", real(place) + real(degrees) + flag(vertical) + flag(strict) + zeros(18));
}

std::string plainTrack(double place) {
  return separator(place, "");
}

std::string station(double place, double speed) {
  return separator(place, chunk("STTN", flag(true) + zeros(1) + real(speed) + zeros(252)));
}

std::string lift(double place, double speed) {
  return separator(place, chunk("LIFT", zeros(8) + real(speed) + zeros(56)));
}

std::string launch(double place, double speed, double acceleration) {
  return separator(place, chunk("TRNS", zeros(1) + real(speed) + real(acceleration) + zeros(47)));
}

std::string brake(double place, double limit, double deceleration) {
  return separator(place, chunk("BRKE", zeros(2) + real(deceleration) + real(limit) + zeros(175)));
}

std::string track(const std::vector<NurbsVertex>& vertices, const std::string& parts, bool closed) {
  std::string body = flag(closed) + zeros(71) + bigEndian(vertices.size(), 4);
  for (const auto& [at, weight, strict] : vertices)
    body +=
        real(at.x) + real(at.y) + real(at.z) + real(weight) + zeros(1) + flag(strict) + zeros(22);
  return chunk("CUTK", body + zeros(60) + parts);
}

std::string coaster(const std::u16string& name, const std::string& tracks, int spline,
                    double offset) {
  return chunk("COAS", utf16(name) + zeros(3) + bigEndian(spline, 1) + real(0) + real(offset) +
                           utf16(u"Its description") + zeros(54) + tracks +
                           chunk("SUPP", zeros(32)));
}

std::string of(const std::string& coasters) {
  return chunk("NL2P", bigEndian(0x02000502, 4) + chunk("INFO", zeros(16)) + coasters +
                           chunk("TERC", zeros(16)));
}

std::vector<NurbsVertex> straight(int metres) {
  std::vector<NurbsVertex> vertices;
  for (int x = 0; x <= metres; x += 10) vertices.push_back({{x, 10, 0}});
  return vertices;
}

}  // namespace heartline::test::park
