#include <algorithm>
#include <unordered_map>

#include "love/font/rasterizer.hpp"

namespace coinop::love {
namespace {

class StripRasterizer final : public Rasterizer {
 public:
  StripRasterizer(std::shared_ptr<ImageData> strip, std::u32string_view letters, std::optional<int> extra_spacing)
      : strip_(std::move(strip)), spacer_(strip_->view().substr(0, 4)), extra_spacing_(extra_spacing) {
    metrics.height = line_height = strip_->size.height;
    glyph_count = static_cast<int>(letters.size());
    int x = 0;
    for (const char32_t letter : letters) {
      const int start = end_of_run(x, true);
      x = end_of_run(start, false);
      if (x == start) break;
      columns_[letter] = {start, x - start};
    }
  }

  bool contains(char32_t letter) const override { return columns_.contains(letter); }

  std::shared_ptr<GlyphData> glyph(char32_t letter) override {
    auto made = std::make_shared<GlyphData>(letter, true);
    made->size.height = metrics.height;
    const auto found = columns_.find(letter);
    if (found == columns_.end()) return made;
    const auto [start, width] = found->second;
    made->cut_from(*strip_, {start, 0}, {width, metrics.height});
    made->advance = extra_spacing_ ? width + *extra_spacing_ : end_of_run(start + width, true) - start;
    for (auto pixel = made->pixels.begin(); pixel != made->pixels.end(); pixel += 4) {
      if (std::equal(spacer_.begin(), spacer_.end(), pixel)) std::fill_n(pixel, 4, 0);
    }
    return made;
  }

 private:
  int end_of_run(int x, bool is_spacer) const {
    const std::string_view pixels = strip_->view();
    while (x < strip_->size.width && (pixels.substr(static_cast<std::size_t>(x) * 4, 4) == spacer_) == is_spacer) ++x;
    return x;
  }

  std::shared_ptr<ImageData> strip_;
  std::string spacer_;
  std::optional<int> extra_spacing_;
  std::unordered_map<char32_t, std::pair<int, int>> columns_;  // start and width
};

}  // namespace

std::shared_ptr<Rasterizer> strip_rasterizer(std::shared_ptr<ImageData> strip, std::u32string_view letters,
                                             std::optional<int> extra_spacing) {
  if (strip->format != TexelFormat::rgba8) throw Error("Only 32-bit RGBA images are supported in Image Fonts!");
  if (extra_spacing) extra_spacing = std::clamp(*extra_spacing, -65536, 65536);
  return std::make_shared<StripRasterizer>(std::move(strip), letters, extra_spacing);
}

}  // namespace coinop::love
