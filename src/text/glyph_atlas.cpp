#include "text/glyph_atlas.hpp"

#include <algorithm>

#include "image/bitmap.hpp"

namespace coinop {

Rect GlyphAtlas::add(const GlyphImage& image, Callback<std::shared_ptr<Texture>(int)> new_page) {
  const int width = image.size.width + 2 * border;
  const int height = image.size.height + 2 * border;
  if (x_ + width > page_side()) {
    x_ = 0;
    y_ = next_y_;
  }
  if (width > page_side() || y_ + height > page_side()) {
    page_ = new_page(std::max(width, height));
    ++page_count_;
    x_ = y_ = next_y_ = 0;
  }
  const TextureRegion region{x_, y_, width, height};
  x_ += width;
  next_y_ = std::max(next_y_, y_ + height);

  // With straight alpha, a black border would darken the edge of a white glyph.
  std::vector<Color> texels(static_cast<std::size_t>(width) * height,
                            image.is_coverage ? Color{255, 255, 255, 0} : colors::transparent);
  for (std::ptrdiff_t y = 0; y < image.size.height; ++y) {
    std::copy_n(image.pixels.begin() + y * image.size.width, image.size.width,
                texels.begin() + (y + border) * width + border);
  }
  if (alpha_ == Alpha::premultiplied) std::ranges::transform(texels, texels.begin(), premultiplied);
  page_->patch(region, std::move(texels));
  return Rect::at(Size{region.x, region.y}.vec(), Size{width, height}.vec());
}

}  // namespace coinop
