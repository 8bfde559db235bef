#include <algorithm>
#include <unordered_map>

#include "text/rasterizer.hpp"

namespace coinop {
namespace {

class StripRasterizer final : public Rasterizer {
 public:
  StripRasterizer(std::shared_ptr<const Raster> strip, std::u32string_view code_points,
                  std::optional<int> extra_spacing)
      : strip_(std::move(strip)), separator_(strip_->color(0, 0)), extra_spacing_(extra_spacing) {
    metrics.height = strip_->size.height;
    glyph_count = static_cast<int>(code_points.size());
    int x = 0;
    for (const char32_t code_point : code_points) {
      const int start = end_of_run(x, true);
      x = end_of_run(start, false);
      if (x == start) break;
      columns_[code_point] = {start, x - start};
    }
  }

  bool contains(char32_t code_point) const override { return columns_.contains(code_point); }

  GlyphImage render(char32_t code_point) override {
    const auto found = columns_.find(code_point);
    if (found == columns_.end()) return {.size = {0, metrics.height}};
    const auto [start, width] = found->second;
    GlyphImage image = GlyphImage::cropped(*strip_, {start, 0}, {width, metrics.height});
    image.advance = extra_spacing_ ? width + *extra_spacing_ : end_of_run(start + width, true) - start;
    std::ranges::replace(image.pixels, separator_, colors::transparent);
    return image;
  }

 private:
  // Skips along the top row, over separator pixels or over any others, and returns where they end.
  int end_of_run(int x, bool is_separator) const {
    while (x < strip_->size.width && (strip_->color(x, 0) == separator_) == is_separator) ++x;
    return x;
  }

  std::shared_ptr<const Raster> strip_;
  Color separator_;
  std::optional<int> extra_spacing_;
  std::unordered_map<char32_t, std::pair<int, int>> columns_;  // each glyph's start and width
};

}  // namespace

std::unique_ptr<Rasterizer> strip_rasterizer(std::shared_ptr<const Raster> strip, std::u32string_view code_points,
                                             std::optional<int> extra_spacing) {
  return std::make_unique<StripRasterizer>(std::move(strip), code_points, extra_spacing);
}

}  // namespace coinop
