// Packs glyph images onto shared textures, called pages, so that a line of text needs only one draw call. Each font of
// either API owns an atlas, and remembers for itself where its glyphs went.
//
// It uses shelf packing: glyphs go left to right in a row as tall as the tallest of them, and a full page is left as it
// is. A glyph reaches its page as a Texture::Patch, so adding one needs no GL context. Frame hashes include a bitmap
// font's pages and texture coordinates, so any change to the packing changes the hashes of recorded games.
#pragma once

#include <memory>

#include "coinop/callback.hpp"
#include "gpu/resources.hpp"
#include "text/rasterizer.hpp"

namespace coinop {

class GlyphAtlas {
 public:
  enum class Alpha : std::uint8_t { straight, premultiplied };
  // Each glyph gets a transparent border this wide, so that filtering fades its edge and never reads a neighbour.
  static constexpr int border = 1;

  explicit GlyphAtlas(Alpha alpha) : alpha_(alpha) {}

  // Returns the glyph's area on `page()` in texels, with its border. When the page is full, `new_page` must throw or
  // return an empty, square rgba8 texture whose side is at least its argument.
  Rect add(const GlyphImage& image, Callback<std::shared_ptr<Texture>(int)> new_page);

  const std::shared_ptr<Texture>& page() const { return page_; }
  int page_side() const { return page_ ? page_->size.width : 0; }
  int page_count() const { return page_count_; }

 private:
  Alpha alpha_;
  std::shared_ptr<Texture> page_;
  int page_count_ = 0;
  // The next free corner on the current shelf, and the top of the shelf after it.
  int x_ = 0;
  int y_ = 0;
  int next_y_ = 0;
};

}  // namespace coinop
