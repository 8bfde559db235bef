// LÖVE's Font: a rasteriser and its fallbacks, with a cache of the glyphs and kerning pairs used so far. Printing looks
// up both for every character, so ASCII goes through plain arrays, and only other code points through hash maps.
#pragma once

#include <array>
#include <memory>
#include <unordered_map>
#include <vector>

#include "love/font/rasterizer.hpp"
#include "love/graphics/quad.hpp"
#include "love/graphics/texture.hpp"
#include "text/glyph_atlas.hpp"

namespace coinop::love {

struct FontGlyph {
  const TextureObject* page = nullptr;  // null for a glyph with nothing to draw, such as a space
  Rect area{};                          // relative to the pen, which is at the top of the line
  TexCoords coordinates{};
  float advance = 0;
};

// Lengths are in whole units, where a unit is as many pixels as the DPI scale.
class FontObject final : public Object {
 public:
  static const Type kind;
  static constexpr std::size_t max_texels = std::size_t{64} << 20U;

  FontObject(Graphics& graphics, std::shared_ptr<RasterizerObject> source);
  const Type& type() const override { return kind; }
  std::size_t memory_held() override { return 128U << 10U; }

  // The result stays valid for as long as the font exists.
  const FontGlyph& glyph(char32_t code_point) {
    return code_point < ascii && ascii_glyphs_[code_point] != nullptr ? *ascii_glyphs_[code_point]
                                                                      : find_glyph(code_point);
  }
  // `left` is 0 at the start of a line.
  float kerning(char32_t left, char32_t right) {
    if (ascii_kernings_.empty() || left == 0) return 0;
    if (left >= ascii || right >= ascii) return find_kerning(left, right);
    std::int8_t& known = ascii_kernings_[left * ascii + right];
    return known != unknown_kerning ? static_cast<float>(known) : cache_kerning(left, right, known);
  }
  bool contains(char32_t code_point) const { return source_of(code_point) != nullptr; }
  const RasterizerObject& source() const { return *sources_.front(); }
  const FaceMetrics& metrics() const { return source().face->metrics; }
  float in_units(int pixels) const { return to_units(pixels, source()); }
  float height() const { return height_; }

  const Sampler& sampler() const { return sampler_; }
  void set_sampler(const Sampler& sampler);
  // Glyphs that are already cached do not change.
  void set_fallbacks(const std::vector<std::shared_ptr<FontObject>>& fonts);
  // Takes over the rasteriser of a font that was loaded from a newer file. Text that was laid out before this has the
  // new glyphs in the old places, until it is laid out again.
  void reload(const FontObject& newer);
  int reloads() const { return reloads_; }

  float line_height = 1;
  // Frame hashes take TrueType text as its string and style, because its glyphs depend on FreeType's version.
  const bool is_hashed_as_text;

 private:
  static constexpr std::size_t ascii = 128;
  static constexpr std::int8_t unknown_kerning = -128;

  static float to_units(int pixels, const RasterizerObject& from) {
    return std::floor(static_cast<float>(pixels) / from.dpi_scale + 0.5F);
  }
  // Returns the first rasteriser that has the code point, or null.
  const RasterizerObject* source_of(char32_t code_point) const;
  const FontGlyph& find_glyph(char32_t code_point);
  FontGlyph make_glyph(char32_t code_point);
  std::shared_ptr<Texture> add_page(int min_side);
  float measure_kerning(char32_t left, char32_t right) const;
  float cache_kerning(char32_t left, char32_t right, std::int8_t& known) const;
  float find_kerning(char32_t left, char32_t right);
  void reset_kerning_cache();

  Graphics& graphics_;
  ScopedCount counted_;
  std::vector<std::shared_ptr<RasterizerObject>> sources_;  // the font's own rasteriser, then its fallbacks
  float height_ = in_units(metrics().height);
  Sampler sampler_;
  std::vector<std::shared_ptr<TextureObject>> pages_;
  GlyphAtlas atlas_{GlyphAtlas::Alpha::straight};
  std::size_t texels_ = 0;
  int reloads_ = 0;
  std::unordered_map<char32_t, FontGlyph> glyphs_;
  std::array<const FontGlyph*, ascii> ascii_glyphs_{};
  std::vector<std::int8_t> ascii_kernings_;  // empty if no source has kerning
  std::unordered_map<std::uint64_t, float> kernings_;
};

}  // namespace coinop::love
