#include <fmt/core.h>
#include <ft2build.h>
#include FT_FREETYPE_H
#include FT_ADVANCES_H

#include <algorithm>
#include <bit>
#include <unordered_map>

#include "coinop/error.hpp"
#include "core/bytes.hpp"
#include "core/hash.hpp"
#include "core/owned.hpp"
#include "graphics/typeface.hpp"

namespace coinop {
namespace {

// FreeType skips a table that reaches past the end of the file, and then draws nothing.
bool is_cut_font(std::string_view bytes) {
  if (number_at(bytes, {0, 1, 2, 3}) != 0x10000 && !bytes.starts_with("OTTO") && !bytes.starts_with("true"))
    return false;
  const auto field = [bytes](std::size_t at) -> std::size_t {
    return static_cast<std::uint32_t>(number_at(bytes, {at, at + 1, at + 2, at + 3}));
  };
  const std::size_t tables = number_at(bytes, {4, 5});
  for (std::size_t entry = 12; entry < 12 + 16 * tables; entry += 16) {
    if (field(entry + 8) + field(entry + 12) > bytes.size()) return true;
  }
  return false;
}

// Packs glyphs onto pages, shelf by shelf.
class Atlas {
 public:
  static constexpr int page_side = 512;
  static constexpr int max_pages = 16;

  bool is_full() const { return pages_ > max_pages; }

  Glyph add(const FT_Bitmap& image) {
    // A clear border lets the filter fade a glyph's edge when it is scaled.
    const Size padded{static_cast<int>(image.width) + 2, static_cast<int>(image.rows) + 2};
    if (padded.width > page_side || padded.height > page_side) return {};
    if (next_.width + padded.width > page_side) next_ = {0, shelf_bottom_};
    if (!page_ || next_.height + padded.height > page_side) start_page();
    for (int y = 0; y < padded.height - 2; ++y) {
      const unsigned char* row = image.buffer + static_cast<std::ptrdiff_t>(y) * image.pitch;
      for (int x = 0; x < padded.width - 2; ++x)
        pixels_->at(next_.width + x + 1, next_.height + y + 1) = {255, 255, 255, row[x]};
    }
    ++page_->revision;
    Glyph glyph{page_, Rect::at(next_.vec(), padded.vec()), {-1, -1}};
    next_.width += padded.width;
    shelf_bottom_ = std::max(shelf_bottom_, next_.height + padded.height);
    return glyph;
  }

 private:
  void start_page() {
    page_ = std::make_shared<Texture>(Size{page_side, page_side}, Sampling{});
    page_->holds_glyphs = true;
    pixels_ = &page_->bitmap.emplace(page_->size);
    next_ = {};
    shelf_bottom_ = 0;
    ++pages_;
  }

  std::shared_ptr<Texture> page_;
  Bitmap* pixels_ = nullptr;
  Size next_;
  int shelf_bottom_ = 0;
  int pages_ = 0;
};

// Layout uses the font's own units, which no version of FreeType and no zoom can change.
class OutlineFace : public Typeface {
 public:
  OutlineFace(std::string bytes, std::string_view file) : bytes_(std::move(bytes)), file_(file) {
    if (is_cut_font(bytes_)) throw InputError(fmt::format("{}: damaged font: the file is cut short", file));
    FT_Library library = nullptr;
    if (FT_Init_FreeType(&library) != 0) throw Error("cannot start FreeType");
    library_.reset(library);
    FT_Face face = nullptr;
    const FT_Error error = FT_New_Memory_Face(library, reinterpret_cast<const FT_Byte*>(bytes_.data()),
                                              static_cast<FT_Long>(bytes_.size()), 0, &face);
    face_.reset(face);
    if (error != 0 || !FT_IS_SCALABLE(face) || face->charmap == nullptr) {
      throw InputError(fmt::format(
          "{}: {}", file, bytes_.empty() ? "the file is empty" : "not a TrueType or OpenType font, or damaged"));
    }
    unit_ = 1 / static_cast<float>(face->units_per_EM);
    ascent = static_cast<float>(face->ascender) * unit_;
    line_height = static_cast<float>(face->height) * unit_;
    is_scalable = true;
    content_hash = Hash().add(bytes_).value();
  }

  float advance(char32_t letter) override { return metrics(letter).advance; }

  float kerning(char32_t left, char32_t right) override {
    if (!FT_HAS_KERNING(face_)) return 0;
    FT_Vector shift{};
    FT_Get_Kerning(face_.get(), metrics(left).index, metrics(right).index, FT_KERNING_UNSCALED, &shift);
    return static_cast<float>(shift.x) * unit_;
  }

  // Large sizes go in steps of an eighth, so that text that grows does not fill the atlas.
  float strike(float pixels) const override {
    const auto whole = static_cast<unsigned>(pixels < 256 ? std::max(std::lround(pixels), 1L) : 256);
    const unsigned step = whole <= 48 ? 1 : std::bit_floor(whole) / 8;
    const unsigned steps = (whole + step - 1) / step;
    return static_cast<float>(steps * step);
  }

  const Glyph& glyph(char32_t letter, float strike) override {
    const auto pixels = static_cast<unsigned>(strike);
    const std::uint32_t key = pixels << 21U | letter;
    if (const auto found = glyphs_.find(key); found != glyphs_.end()) return found->second;
    if (atlas_.is_full()) {
      glyphs_.clear();
      atlas_ = {};
    }
    return glyphs_[key] = rasterise(letter, pixels);
  }

 private:
  struct Metrics {
    FT_UInt index = 0;
    float advance = 0;
  };

  const Metrics& metrics(char32_t letter) {
    const auto [entry, is_new] = metrics_.try_emplace(letter);
    if (is_new) {
      FT_Fixed units = 0;
      entry->second.index = FT_Get_Char_Index(face_.get(), letter);
      FT_Get_Advance(face_.get(), entry->second.index, FT_LOAD_NO_SCALE, &units);
      entry->second.advance = static_cast<float>(units) * unit_;
    }
    return entry->second;
  }

  Glyph rasterise(char32_t letter, unsigned pixels) {
    const FT_UInt index = metrics(letter).index;
    FT_Set_Pixel_Sizes(face_.get(), 0, pixels);
    if (FT_Load_Glyph(face_.get(), index, FT_LOAD_RENDER | FT_LOAD_NO_HINTING | FT_LOAD_NO_BITMAP) != 0) {
      throw InputError(
          fmt::format("{}: damaged font: U+{:04X} cannot be drawn", file_, static_cast<std::uint32_t>(letter)));
    }
    const FT_GlyphSlotRec& slot = *face_->glyph;
    if (slot.bitmap.width == 0) return {};
    Glyph glyph = atlas_.add(slot.bitmap);
    glyph.offset += Size{slot.bitmap_left, -slot.bitmap_top}.vec();
    return glyph;
  }

  std::string bytes_;
  std::string file_;
  Owned<FT_LibraryRec_, FT_Done_FreeType> library_;
  Owned<FT_FaceRec, FT_Done_Face> face_;
  float unit_ = 0;
  std::unordered_map<char32_t, Metrics> metrics_;
  std::unordered_map<std::uint32_t, Glyph> glyphs_;
  Atlas atlas_;
};

}  // namespace

std::shared_ptr<Typeface> make_outline_face(std::string bytes, std::string_view file) {
  return std::make_shared<OutlineFace>(std::move(bytes), file);
}

}  // namespace coinop
