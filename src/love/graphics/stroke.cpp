// distinct_points() computes each segment's unit normal, sections_through() turns the normals into cross sections, and
// draw_joined() writes a quad between each section and the next, with a feathered quad for each fringe. The geometry is
// worked out in the game's coordinates, and is transformed to pixels only as it is written. So the
// cross sections serve again when a game draws one outline in many places, and they are kept for that.
#include "love/graphics/stroke.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstring>

#include "love/graphics/graphics.hpp"

namespace coinop::love {
namespace {

constexpr float smooth_narrowing = 0.3F;  // pixels, on each side
constexpr float straight_sine = 0.05F;    // a gentler turn than this gets no join

Float4 swapped(Float4 pair) { return __builtin_shufflevector(pair, pair, 1, 0, 3, 2); }
// Returns the squared length of each vector of a pair, in both of that vector's lanes.
Float4 squared_lengths(Float4 pair) { return pair * pair + swapped(pair * pair); }

// Drops each repeated point from the outline, because a segment of no length has no direction, and finds the normals.
std::span<const Vec2> distinct_points(Graphics& graphics) {
  const std::span points = graphics.outline;
  if (graphics.normals.size() < points.size()) {
    graphics.normals.resize(points.size());
    graphics.cross_sections.resize(2 * points.size());
  }
  std::size_t last = 0;
  for (const Vec2 point : points.subspan(1)) {
    const Float4 direction = twice(point) - twice(points[last]);
    const float squared = squared_lengths(direction)[0];
    if (squared == 0) continue;
    // Swapping x and y and negating one of them gives a normal. The signs make the pair point to opposite sides.
    graphics.normals[last] = {swapped(direction) * Float4{-1, 1, 1, -1} / std::sqrt(squared)};
    points[++last] = point;
  }
  return points.first(last + 1);
}

class Stroke {
 public:
  explicit Stroke(Graphics& graphics)
      : graphics_(graphics),
        to_pixels_(graphics.transform()),
        color_(graphics.style.tint),
        is_smooth_(graphics.style.pen.style == LineStyle::smooth),
        is_bevel_(graphics.style.pen.join == LineJoin::bevel),
        pixel_(1 / std::max(graphics.pixel_scale, 1e-6F)),
        half_width_(graphics.style.pen.width / 2 - (is_smooth_ ? smooth_narrowing * pixel_ : 0)),
        fringe_(half_width_ < 0 ? -pixel_ : pixel_) {}

  void draw_separate(std::span<const Vec2> points) const {
    const auto add = [this](Vec2 a, Vec2 b, Vec2 c, Vec2 d, Form form) {
      graphics_.add_shape({to_pixels_ * float4(a, b), to_pixels_ * float4(c, d)}, color_, form);
    };
    for (std::size_t i = 0; i + 1 < points.size(); ++i) {
      const Vec2 from = points[i];
      const Vec2 to = points[i + 1];
      const Vec2 direction = normalized(to - from);
      const Vec2 half_normal = perpendicular(direction) * half_width_;
      add(from + half_normal, from - half_normal, to + half_normal, to - half_normal, Form::solid);
      if (!is_smooth_) continue;
      const Vec2 out = perpendicular(direction) * fringe_;
      const Vec2 along = direction * pixel_;
      const std::array inner{from + half_normal, from - half_normal, to - half_normal, to + half_normal};
      const std::array outer{inner[0] + out - along, inner[1] - out - along, inner[2] - out + along,
                             inner[3] + out + along};
      for (std::size_t a = 0, b = 3; a < 4; b = a++) add(inner[b], outer[b], inner[a], outer[a], Form::feather);
    }
  }

  void draw_joined() const {
    if (!repeats_last_stroke()) find_sections();
    if (graphics_.last_stroke.section_count == 0) return;
    const bool is_closed = graphics_.last_stroke.is_closed;
    const std::span sections(graphics_.cross_sections.data(), graphics_.last_stroke.section_count);
    const std::size_t segments = sections.size() - 1;
    // A cap is the fringe across an end. A closed line has one too, across the section where its ends meet.
    const std::size_t caps = is_closed ? 1 : 2;
    const auto [strip, texture] = graphics_.add_records(is_smooth_ ? 3 * segments + caps : segments);
    const auto set = [strip = strip, texture = texture, color = color_](std::size_t at, Corners corners, Form form) {
      strip[at].set(corners, Float4{}, color, texture, form);
    };
    const auto in_pixels = [to_pixels = to_pixels_](const CrossSection& section) {
      return CrossSection{to_pixels * section.edges, to_pixels * section.fringes};
    };
    const auto left = [](const CrossSection& section) { return firsts(section.edges, section.fringes); };
    const auto right = [](const CrossSection& section) { return seconds(section.edges, section.fringes); };

    // After the strip, the fringe runs up the left side, over the far end and back down the right.
    const std::size_t first_left = segments + caps - 1;
    const std::size_t last_right = first_left + 2 * segments;
    const bool is_smooth = is_smooth_;
    CrossSection from = in_pixels(sections[0]);
    if (is_smooth && !is_closed) set(segments, {right(from), left(from)}, Form::feather);
    for (std::size_t i = 0; i < segments; ++i) {
      const CrossSection to = in_pixels(sections[i + 1]);
      set(i, {from.edges, to.edges}, Form::solid);
      if (is_smooth) {
        set(first_left + i, {left(from), left(to)}, Form::feather);
        set(last_right - i, {right(to), right(from)}, Form::feather);
      }
      from = to;
    }
    if (is_smooth) set(first_left + segments, {left(from), right(from)}, Form::feather);
  }

 private:
  std::uint64_t width_bits() const { return std::bit_cast<std::uint64_t>(std::array{half_width_, pixel_}); }

  // This compares bits, because the sign of a zero can reach a frame's hash.
  bool repeats_last_stroke() const {
    const LastStroke& last = graphics_.last_stroke;
    const std::span points = graphics_.outline;
    return last.outline.size() == points.size() && last.width_bits == width_bits() && last.is_bevel == is_bevel_ &&
           std::memcmp(last.outline.data(), points.data(), points.size_bytes()) == 0;
  }

  void find_sections() const {
    LastStroke& last = graphics_.last_stroke;
    last.outline = graphics_.outline;
    last.width_bits = width_bits();
    last.is_bevel = is_bevel_;
    last.section_count = 0;
    const std::span points = distinct_points(graphics_);
    if (points.size() < 2) return;
    last.is_closed = points.front() == points.back();
    const std::span sections = sections_through(points, last.is_closed);
    if (!last.is_closed) extend_end_fringes(sections);
    last.section_count = sections.size();
  }

  std::span<CrossSection> sections_through(std::span<const Vec2> points, bool is_closed) const {
    const std::size_t last = points.size() - 1;
    const SegmentNormals* const normals = graphics_.normals.data();
    CrossSection* const first = graphics_.cross_sections.data();
    CrossSection* end = first;
    Float4 in = normals[is_closed ? last - 1 : 0].pair;
    for (std::size_t i = 0; i < last; ++i)
      end = join(end, points[i], std::exchange(in, normals[i].pair), normals[i].pair);
    return {first, join(end, points[last], in, is_closed ? normals[0].pair : in)};
  }

  // `normals` lead from the point to the edges of a line two units wide. `directions` are the same vectors, normalised.
  CrossSection section(Vec2 point, Float4 normals, Float4 directions) const {
    const Float4 edges = twice(point) + normals * half_width_;
    return {edges, edges + directions * fringe_};
  }

  // Joins two segments, whose normals are `in` and `out`. Writes one or two cross sections, and returns their end.
  [[gnu::always_inline]] CrossSection* join(CrossSection* sections, Vec2 point, Float4 in, Float4 out) const {
    const auto square = [&](Float4 normals) { return section(point, normals, normals); };
    // The sum of two unit normals bisects the corner. For a turn through an angle A, its squared length is 2 + 2
    // cos(A), which is above 2 if A is less than a right angle. `turn` is sin(A).
    const Float4 both = in + out;
    const Float4 squared = squared_lengths(both);
    const Float4 crossed = in * swapped(out);
    const float turn = crossed[0] - crossed[1];
    if (std::abs(turn) < straight_sine) [[unlikely]] {
      const bool continues = squared[0] > 2;
      // A line that turns back on itself is cut square there, since its mitre would reach far beyond the point.
      if (!continues || !is_bevel_) *sections++ = square(in);
      if (!continues || is_bevel_) *sections++ = square(out);
      return sections;
    }
    // A mitre's length is 1 / cos(A / 2), which is 2 over the length of `both`.
    const Float4 miter = (both + both) / squared;
    const Float4 directions = both / std::sqrt(squared[0]);
    if (!is_bevel_) {
      *sections++ = section(point, miter, directions);
      return sections;
    }
    // Only the inner edge is mitred.
    const auto mixed = [turn](Float4 inner, Float4 outer) {
      return turn > 0 ? __builtin_shufflevector(inner, outer, 0, 1, 6, 7)
                      : __builtin_shufflevector(outer, inner, 0, 1, 6, 7);
    };
    for (const Float4 normals : {in, out})
      *sections++ = section(point, mixed(miter, normals), mixed(directions, normals));
    return sections;
  }

  void extend_end_fringes(std::span<CrossSection> sections) const {
    const auto extend = [this](CrossSection& end, const CrossSection& neighbour) {
      const Float4 direction = end.fringes - neighbour.fringes;
      end.fringes += twice(normalized({direction[0], direction[1]}) * pixel_);
    };
    extend(sections.front(), sections[1]);
    extend(sections.back(), sections[sections.size() - 2]);
  }

  Graphics& graphics_;
  SimdTransform to_pixels_;
  Color color_;
  bool is_smooth_;
  bool is_bevel_;
  float pixel_;  // the size of one pixel in the game's coordinates
  float half_width_;
  float fringe_;  // negative if narrowing made the width negative, which swaps the line's edges
};

}  // namespace

void stroke_outline(Graphics& graphics) {
  const Stroke stroke(graphics);
  graphics.style.pen.join == LineJoin::none ? stroke.draw_separate(distinct_points(graphics)) : stroke.draw_joined();
}

}  // namespace coinop::love
