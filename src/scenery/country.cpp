// Far country, painted ring by ring from the nearest. Lengths are in the distance of that one.
#include <algorithm>
#include <array>
#include <cmath>

#include "heartline/platform/job.hpp"
#include "prop_models.hpp"
#include "sky.hpp"
#include "vista.hpp"

namespace heartline {
namespace {

constexpr auto overPlain = static_cast<float>(-vistaSlopes.x);  // The eye's height.
constexpr float lastRing = 9;

/// Patterns from 0 to 1 that repeat, with features about 1 across.
class Landforms {
 public:
  Landforms() : samples_(std::size_t{across} * across) {
    for (int i = 0; i < across * across; ++i) samples_[i] = sampleAt({i % across, i / across});
  }

  /// Sharp ridges between round hollows, as ice leaves them; and gentle swells.
  glm::vec2 operator()(const glm::vec2& place) const {
    const glm::vec2 scaled = float{perCell} * place + 8192.0F;
    const glm::ivec2 low = scaled;
    const glm::vec2 blend = scaled - glm::vec2(low);
    const auto row = [&](int y) {
      const glm::vec2* first = &samples_[static_cast<std::size_t>(y & (across - 1)) * across];
      return glm::mix(first[low.x & (across - 1)], first[(low.x + 1) & (across - 1)], blend.x);
    };
    return glm::mix(row(low.y), row(low.y + 1), blend.y);
  }

 private:
  static constexpr int cells = 8;
  static constexpr int perCell = 32;
  static constexpr int across = cells * perCell;

  static glm::vec2 sampleAt(const glm::ivec2& texel) {
    double nearest = 9;
    Vec2 swell{0};  // A sum, and its weight.
    for (int i = 0; i < 9; ++i) {
      const glm::ivec2 cell = texel / perCell + glm::ivec2{i % 3 - 1, i / 3 - 1};
      Random random = Random::at((cell.x + cells) % cells, (cell.y + cells) % cells, 40);
      const Vec2 off = Vec2(texel) / double{perCell} - Vec2(cell);
      nearest = std::min(nearest, glm::distance(off, Vec2{random.unit(), random.unit()}));
      swell += Vec2{random.unit(), 1} * (1 - glm::smoothstep(0.0, 1.15, glm::length(off - 0.5)));
    }
    return {nearest, swell.x / swell.y};
  }

  std::vector<glm::vec2> samples_;
};

/// A patch of the country.
struct Acre {
  float height = 0;
  float woods = 0;   ///< They stand where this is high.
  float rough = 0;   ///< A fine pattern, about 0.
  float shadow = 0;  ///< The height below which the sun is hidden.
};

Acre acreAt(const Landforms& forms, Skyline skyline, const glm::vec2& way, float range,
            float headroom) {
  // Each pattern is turned from the last, so that none lines up with another.
  const auto finer = [](const glm::vec2& p) {
    return glm::vec2{2.0F * p.x + 1.4F * p.y, 2.0F * p.y - 1.4F * p.x};
  };
  const glm::vec2 place = 0.43F * range * way + 1.7F;
  const glm::vec2 middle = forms(finer(place));
  const glm::vec2 broad = forms(place + 0.14F * middle.y);
  const glm::vec2 small = forms(finer(finer(place)));
  const glm::vec2 fine = forms(finer(finer(finer(place))));
  Acre acre{0, small.y + 0.45F * fine.y - 0.22F, fine.x - 0.4F};
  const float hills =
      glm::smoothstep(0.9F, 3.0F, range) * (0.42F * middle.y * middle.y + 0.1F * small.y - 0.1F);
  if (skyline == Skyline::Buttes) {
    const float mass = 0.75F * middle.y + 0.4F * broad.y + 0.16F * small.x + 0.02F * fine.x -
                       0.236F + 0.008F * range - 0.2F * (1 - glm::smoothstep(1.1F, 2.6F, range));
    acre.height =
        (0.1F + 0.035F * range) * (0.5F + 1.3F * broad.x) * headroom *
        (0.75F * glm::smoothstep(0.36F, 0.62F, mass) + 0.9F * glm::smoothstep(0.59F, 0.605F, mass) +
         0.3F * glm::smoothstep(0.61F, 0.7F, mass) + 0.75F * glm::smoothstep(0.7F, 0.715F, mass));
  } else {
    const float peaks =
        broad.x * (0.75F * broad.x + 0.42F * middle.x + 0.15F * small.x + 0.05F * fine.x) +
        0.1F * middle.x;
    acre.height = hills + (skyline == Skyline::Peaks ? 2.1F : 1.55F) * headroom * peaks *
                              glm::smoothstep(2.4F, 7.5F, range);
  }
  acre.height = std::max(acre.height, 2 * overPlain * glm::smoothstep(7.0F, lastRing, range));
  return acre;
}

/// One column of the painting, which is filled from the bottom up.
struct Outlook {
  glm::vec2 way;
  glm::vec3 haze;
  glm::vec3 toSun;  ///< To the right, up, and towards the eye.
  float headroom;   ///< The ranges stoop to let a low sun be seen.
  float filled = 0;
  glm::vec3 unfinished{0};  ///< Of the row that is part filled.
  int ring = -2;            ///< The last that showed, and how it looked.
  glm::vec3 light{0};
  float flatness = 0;
};

Outlook outlookAt(const Theme& theme, double turns) {
  const Vec2 sun = aroundCircle(theme.sunBearing / (2 * pi) - turns);
  const double under = theme.sunElevation < 0.2 ? glm::smoothstep(0.85, 1.0, sun.x) : 0;
  // Mostly from the side, since a range with the sun behind the eye would have no shape.
  return {aroundCircle(turns), hazeTowards(theme, towards(turns, 0)),
          glm::normalize(Vec3{std::clamp(4 * sun.y, -1.0, 1.0), 0.36, 0.12 - 0.2 * sun.x}),
          static_cast<float>(1 - 0.6 * under)};
}

class CountryPainter {
 public:
  CountryPainter(Painting& vista, const Theme& theme) : vista_(vista), theme_(theme) {
    for (int column = 0; column < vista.size.x; ++column)
      outlooks_.push_back(outlookAt(theme, (column + 0.5) / vista.size.x));
  }

  void paint() {
    const int rings = std::min(240, vista_.size.x / 14);
    for (int ring = 0; ring <= rings; ++ring) {
      checkpoint();
      const float range = std::pow(lastRing, static_cast<float>(ring) / static_cast<float>(rings));
      depth_ = range - std::exchange(range_, range);
      std::swap(acres_, nearer_);
      survey();
      castShadows();
      for (int column = 0; column < vista_.size.x; ++column) paintAcre(column, ring);
    }
    for (int column = 0; column < vista_.size.x; ++column) {
      const Outlook& outlook = outlooks_[column];
      if (const float cover = glm::fract(outlook.filled); cover > 0)
        texelAt(column, outlook.filled) = texelOf(outlook.unfinished / cover, cover);
    }
  }

 private:
  float width() const { return range_ * static_cast<float>(2 * pi / vista_.size.x); }
  float rowOf(float height) const {
    return static_cast<float>(
        std::min(vista_.size.y - 1.5, vistaRowAt(vista_, (height - overPlain) / range_)));
  }
  glm::u8vec4& texelAt(int column, float row) {
    return vista_.texels[static_cast<int>(row) * vista_.size.x + column];
  }

  /// Every other acre of the ring is halfway between its neighbours.
  void survey() {
    for (std::size_t i = 0; i < acres_.size(); i += 2)
      acres_[i] = acreAt(forms_, theme_.skyline, outlooks_[i].way, range_, outlooks_[i].headroom);
    for (std::size_t i = 1; i < acres_.size(); i += 2) {
      const Acre& left = acres_[i - 1];
      const Acre& right = acres_[i + 1 < acres_.size() ? i + 1 : 0];
      acres_[i] = {(left.height + right.height) / 2, (left.woods + right.woods) / 2,
                   (left.rough + right.rough) / 2};
    }
  }

  /// Along the ring, both ways from the sun.
  void castShadows() {
    const int columns = vista_.size.x;
    const int sun = static_cast<int>(glm::fract(theme_.sunBearing / (2 * pi)) * columns);
    for (const int way : {1, columns - 1}) {
      float shadow = 0;
      for (int step = 0, column = sun; step <= columns / 2; ++step, column += way) {
        if (column >= columns) column -= columns;
        const glm::vec3& toSun = outlooks_[column].toSun;
        shadow = std::max(acres_[column].height,
                          shadow - width() * toSun.y / (std::abs(toSun.x) + 0.01F));
        acres_[column].shadow = shadow;
      }
    }
  }

  glm::vec3 groundAt(const Acre& acre, float height, float flatness) const {
    if (theme_.skyline == Skyline::Buttes) {
      // A few beds with firm edges, and flutes that run down through them all.
      const float bed = glm::smoothstep(0.47F, 0.55F, forms_({15 * height, 0.1F * acre.rough}).y);
      const float flute = 0.86F + 0.18F * glm::smoothstep(-0.2F, 0.2F, acre.rough);
      return glm::mix(
          flute * glm::mix(0.85F * rock_, glm::mix(rock_, upland_, 0.28F), bed),
          glm::mix(lowland_, rock_, 0.25F + 0.3F * glm::smoothstep(0.0F, 0.06F, height)),
          glm::smoothstep(0.5F, 0.9F, flatness));
    }
    const bool alpine = theme_.skyline == Skyline::Peaks;
    const float snowy =
        flatness + 0.22F * acre.rough + (alpine ? 0.24F * height - 0.8F : 1.1F * height - 1.5F);
    const glm::vec3 field = glm::mix(lowland_, upland_, glm::smoothstep(-0.04F, 0.04F, acre.rough));
    const glm::vec3 green =
        glm::mix(field, needles_, glm::smoothstep(0.5F, 0.56F, acre.woods + 0.6F * height));
    // Snow lies in blue shade under the woods, which draws their trees together.
    const glm::vec3 lying =
        glm::mix(glm::vec3(snow), glm::vec3{0.1F, 0.3F, 0.62F},
                 glm::smoothstep(0.47F, 0.56F, acre.woods) * glm::smoothstep(0.42F, 0.36F, height));
    return glm::mix(glm::mix(alpine ? mountain_ : green, mountain_,
                             glm::smoothstep(0.3F, 0.55F, height + 0.2F * acre.rough)),
                    lying, glm::smoothstep(0.0F, 0.035F, snowy));
  }

  /// Fills the column up to that height. `colourAt` takes a height too.
  void fill(int column, float top, auto colourAt) {
    Outlook& outlook = outlooks_[column];
    const float last = rowOf(top);
    const glm::vec3 air =
        glm::mix(outlook.haze, sky_, 0.15F + 0.4F * glm::smoothstep(0.0F, 0.5F, top));
    while (outlook.filled < last) {
      const float next = std::min(last, std::floor(outlook.filled) + 1);
      const float height = top - (last - next) * width();
      // Mist lies in the valleys, and parts each ridge from the next.
      const float haze = 0.1F + 0.034F * range_ + 0.27F / (1 + 9 * std::max(0.0F, height));
      outlook.unfinished += (next - outlook.filled) * glm::mix(colourAt(height), air, haze);
      if (next == std::floor(next))
        texelAt(column, outlook.filled) = texelOf(std::exchange(outlook.unfinished, glm::vec3{0}));
      outlook.filled = next;
    }
  }

  void paintAcre(int column, int ring) {
    constexpr float treeHeight = 0.024F;
    const Acre& acre = acres_[column];
    Outlook& outlook = outlooks_[column];
    const float level = std::max(0.0F, acre.height);
    if (rowOf(level + treeHeight) <= outlook.filled) return;
    const int columns = vista_.size.x;
    const glm::vec3 normal = glm::normalize(glm::vec3{
        (acres_[(column + columns - 1) % columns].height - acres_[(column + 1) % columns].height) /
            (2 * width()),
        1, ring == 0 ? 0 : (acre.height - nearer_[column].height) / depth_});
    const float sunny = 1 - glm::smoothstep(0.0F, 0.02F, acre.shadow - acre.height);
    const glm::vec3 light =
        (0.55F + 0.3F * normal.y) * skylight_ +
        sunny * glm::smoothstep(0.02F, 0.55F, glm::dot(normal, outlook.toSun)) * sunlight_;
    // A steep acre is many rows tall, so it blends up from the one below.
    const float foot = std::exchange(outlook.ring, ring) == ring - 1 ? nearer_[column].height : -9;
    fill(column, level, [&](float height) {
      const float up = std::clamp((height - foot) / (level - foot + 1e-6F), 0.0F, 1.0F);
      return acre.height < 0
                 ? water_
                 : glm::mix(outlook.light, light, up) *
                       groundAt(acre, height, std::lerp(outlook.flatness, normal.y, up));
    });
    outlook.light = light;
    outlook.flatness = normal.y;
    if (theme_.skyline == Skyline::Buttes || ring % 2 == 1 || acre.height < 0 || acre.height > 0.4F)
      return;
    const float along = static_cast<float>(column) * width() / (0.75F * treeHeight) +
                        static_cast<float>(Random(ring).unit());
    const auto luck = static_cast<float>(Random::at(static_cast<int>(along), ring, 41).unit());
    const float side = 2 * glm::fract(along) - 1;
    if (acre.woods - 0.14F * luck < 0.46F || luck > 0.6F) return;
    const float top = level + treeHeight * (0.65F + 0.7F * luck) * (1 - std::abs(side));
    // Under a warm haze dark needles would be grey specks on the snow.
    const glm::vec3 trees = theme_.skyline == Skyline::Peaks
                                ? glm::mix(needles_, glm::vec3{0.02F, 0.3F, 0.85F}, 0.6F)
                                : needles_;
    fill(column, top, [&](float height) {
      return trees * (0.5F + 36 * (height - level)) *
             (0.8F * skylight_ +
              sunny * std::clamp(0.5F + 2 * side * outlook.toSun.x, 0.0F, 1.0F) * sunlight_);
    });
  }

  Painting& vista_;
  const Theme& theme_;
  glm::vec3 rock_ = theme_.rock, upland_ = theme_.upland, lowland_ = theme_.lowland;
  glm::vec3 needles_ = theme_.needles, mountain_ = theme_.mountain, sky_ = theme_.sky;
  glm::vec3 sunlight_ = theme_.sunlight, skylight_ = theme_.skylight;
  glm::vec3 water_ = glm::mix(theme_.sky, theme_.depths* theme_.skylight, 0.4);
  Landforms forms_;
  std::vector<Outlook> outlooks_;
  std::vector<Acre> acres_ = std::vector<Acre>(vista_.size.x);
  std::vector<Acre> nearer_ = acres_;
  float range_ = 1;
  float depth_ = 0;  ///< From the ring before.
};

}  // namespace

void paintCountry(Painting& vista, const Theme& theme) {
  CountryPainter(vista, theme).paint();
}

}  // namespace heartline
