// A rasterizer's glyphs, kept on textures as they are first needed.
#pragma once

#include <array>
#include <memory>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "love/font/rasterizer.hpp"
#include "love/graphics/quad.hpp"
#include "love/graphics/texture.hpp"
#include "text/shelves.hpp"

namespace coinop::love {

struct FontGlyph {
  const TextureObject* page = nullptr;  // none for a blank
  Rect area{};                          // from the pen, at the top of the line
  Coordinates coordinates{};
  float advance = 0;
};

// LÖVE's Font. Its lengths are whole numbers of units: pixels over the DPI scale.
class FontObject final : public Object {
 public:
  static const Type kind;
  static constexpr std::size_t max_texels = std::size_t{64} << 20U;

  FontObject(Graphics& graphics, std::shared_ptr<Rasterizer> source);
  const Type& type() const override { return kind; }

  // It stays valid for the font's whole life.
  const FontGlyph& glyph(char32_t letter) {
    return letter < ascii && ascii_glyphs_[letter] != nullptr ? *ascii_glyphs_[letter] : find_glyph(letter);
  }
  // `left` is 0 at the start of a line.
  float kerning(char32_t left, char32_t right) {
    if (ascii_kernings_.empty() || left == 0) return 0;
    if (left >= ascii || right >= ascii) return find_kerning(left, right);
    std::int8_t& known = ascii_kernings_[left * ascii + right];
    return known != unknown_kerning ? static_cast<float>(known) : learn_kerning(left, right, known);
  }
  bool contains(char32_t letter) const { return source_of(letter) != nullptr; }
  const Rasterizer& source() const { return *sources_.front(); }
  float in_units(int pixels) const { return std::floor(static_cast<float>(pixels) / source().dpi_scale + 0.5F); }
  float height() const { return height_; }

  const Sampler& sampler() const { return sampler_; }
  void set_sampler(const Sampler& sampler);
  // Glyphs that it has already used stay as they are.
  void set_fallbacks(const std::vector<std::shared_ptr<FontObject>>& fonts);

  float line_height = 1;
  const bool is_hashed_as_text;  // and not by its glyphs, which depend on FreeType's version

 private:
  static constexpr std::size_t ascii = 128;
  static constexpr std::int8_t unknown_kerning = -128;

  // Null if none has it.
  Rasterizer* source_of(char32_t letter) const;
  const FontGlyph& find_glyph(char32_t letter);
  FontGlyph make_glyph(char32_t letter);
  Size find_room(Size size);
  float measure_kerning(char32_t left, char32_t right) const;
  float learn_kerning(char32_t left, char32_t right, std::int8_t& known) const;
  float find_kerning(char32_t left, char32_t right);
  void forget_kernings();

  Graphics& graphics_;
  Tallied counted_;
  std::vector<std::shared_ptr<Rasterizer>> sources_;  // its own, then its fallbacks'
  float height_ = in_units(source().metrics.height);
  Sampler sampler_;
  std::vector<std::shared_ptr<TextureObject>> pages_;
  Shelves shelves_;
  std::size_t texels_ = 0;
  std::unordered_map<char32_t, FontGlyph> glyphs_;
  std::array<const FontGlyph*, ascii> ascii_glyphs_{};
  std::vector<std::int8_t> ascii_kernings_;  // empty if no source has kerning
  std::unordered_map<std::uint64_t, float> kernings_;
};

}  // namespace coinop::love
