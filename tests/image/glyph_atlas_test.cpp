#include "text/glyph_atlas.hpp"

#include "support/support.hpp"

namespace coinop {
namespace {

constexpr auto page_of_16 = [](int min_side) {
  const int side = std::max(min_side, 16);
  return std::make_shared<Texture>(Size{side, side}, TextureLayout{});
};

GlyphImage half_covered(Size size) {
  return {.size = size,
          .is_coverage = true,
          .pixels = std::vector(static_cast<std::size_t>(size.width) * size.height, Color{255, 255, 255, 128})};
}

TEST(GlyphAtlas, FillsShelvesAndThenPages) {
  GlyphAtlas atlas(GlyphAtlas::Alpha::straight);
  EXPECT_EQ(atlas.add(half_covered({6, 3}), page_of_16), (Rect{0, 0, 8, 5}));
  EXPECT_EQ(atlas.add(half_covered({6, 7}), page_of_16), (Rect{8, 0, 8, 9}));
  EXPECT_EQ(atlas.add(half_covered({1, 5}), page_of_16), (Rect{0, 9, 3, 7}));
  EXPECT_EQ(atlas.page_count(), 1);
  EXPECT_EQ(atlas.add(half_covered({1, 6}), page_of_16), (Rect{0, 0, 3, 8}));
  EXPECT_EQ(atlas.add(half_covered({30, 1}), page_of_16), (Rect{0, 0, 32, 3}));
  EXPECT_EQ(atlas.page_count(), 3);
}

TEST(GlyphAtlas, GivesEachGlyphATransparentBorder) {
  const auto texels = [](GlyphAtlas::Alpha alpha) {
    GlyphAtlas atlas(alpha);
    atlas.add(half_covered({1, 1}), page_of_16);
    return atlas.page()->patches.at(0).texels;
  };
  const auto bordered = [](Color middle, Color border) {
    return std::vector{border, border, border, border, middle, border, border, border, border};
  };
  EXPECT_EQ(texels(GlyphAtlas::Alpha::straight), bordered({255, 255, 255, 128}, {255, 255, 255, 0}));
  EXPECT_EQ(texels(GlyphAtlas::Alpha::premultiplied), bordered({128, 128, 128, 128}, colors::transparent));
}

}  // namespace
}  // namespace coinop
