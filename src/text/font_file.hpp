// A font as FreeType reads it.
#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "coinop/math.hpp"

namespace coinop {

enum class Hinting : std::uint8_t { normal, light, mono, none };

struct GlyphImage {
  Size size{};
  int left = 0;  // of its corner, from the pen on the baseline
  int top = 0;   // upwards
  int advance = 0;
  std::vector<std::uint8_t> coverage{};
};

struct FaceMetrics {
  int ascent = 0;
  int descent = 0;  // negative
  int height = 0;
  int widest_advance = 0;
};

class FontFile {
 public:
  static constexpr int max_glyph_side = 4096;

  // `file` is the name that messages use. Throws if it is not a font.
  FontFile(std::string bytes, std::string_view file);
  ~FontFile();
  FontFile(const FontFile&) = delete;
  FontFile& operator=(const FontFile&) = delete;

  std::uint64_t content_hash() const;
  bool has_outlines() const;
  bool has_kerning() const;
  bool contains(char32_t letter) const;
  int glyph_count() const;

  // In the font's own units.
  int units_per_em() const;
  FaceMetrics design_metrics() const;
  int design_advance(char32_t letter) const;
  int design_kerning(char32_t left, char32_t right) const;

  // The rest are in pixels, at the size last set. A font without outlines has only some sizes, and throws for others.
  void set_size(int pixels);
  FaceMetrics metrics() const;
  int kerning(char32_t left, char32_t right) const;
  // A font may hold ready-made pictures for some sizes, which `may_be_stored` allows.
  GlyphImage render(char32_t letter, Hinting hinting, bool may_be_stored);

 private:
  struct Handles;
  std::string bytes_;
  std::string file_;
  std::unique_ptr<Handles> handles_;
};

// Bitstream Vera Sans.
std::string default_font_bytes();

}  // namespace coinop
