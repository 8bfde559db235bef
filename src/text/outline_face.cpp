#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <unordered_map>

#include "coinop/error.hpp"
#include "core/bytes.hpp"
#include "text/font_file.hpp"
#include "text/shelves.hpp"
#include "text/typeface.hpp"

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

  Glyph add(const GlyphImage& image) {
    // A clear border lets the filter fade a glyph's edge when it is scaled.
    const Size padded{image.size.width + 2, image.size.height + 2};
    if (padded.width > page_side || padded.height > page_side) return {};
    std::optional<Size> room = shelves_.take(padded);
    if (!room) {
      start_page();
      room = shelves_.take(padded);
    }
    const Size corner = room.value_or(Size{});
    auto coverage = image.coverage.begin();
    for (int y = 1; y <= image.size.height; ++y) {
      for (int x = 1; x <= image.size.width; ++x)
        pixels_->at(corner.width + x, corner.height + y) = {255, 255, 255, *coverage++};
    }
    ++page_->revision;
    return {page_, Rect::at(corner.vec(), padded.vec()), {-1, -1}};
  }

 private:
  void start_page() {
    page_ = std::make_shared<Texture>(Size{page_side, page_side}, TextureLayout{});
    page_->holds_glyphs = true;
    pixels_ = &page_->bitmap.emplace(page_->size);
    shelves_ = Shelves(page_side);
    ++pages_;
  }

  std::shared_ptr<Texture> page_;
  Bitmap* pixels_ = nullptr;
  Shelves shelves_;
  int pages_ = 0;
};

// Layout uses the font's own units, which no version of FreeType and no zoom can change.
class OutlineFace : public Typeface {
 public:
  OutlineFace(std::string bytes, std::string_view file) : font_(std::move(bytes), file) {
    if (!font_.has_outlines()) throw InputError(fmt::format("{}: not a TrueType or OpenType font, or damaged", file));
    unit_ = 1 / static_cast<float>(font_.units_per_em());
    ascent = static_cast<float>(font_.design_metrics().ascent) * unit_;
    line_height = static_cast<float>(font_.design_metrics().height) * unit_;
    is_scalable = true;
    content_hash = font_.content_hash();
  }

  float advance(char32_t letter) override {
    const auto [entry, is_new] = advances_.try_emplace(letter);
    if (is_new) entry->second = static_cast<float>(font_.design_advance(letter)) * unit_;
    return entry->second;
  }

  float kerning(char32_t left, char32_t right) override {
    return static_cast<float>(font_.design_kerning(left, right)) * unit_;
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
  Glyph rasterise(char32_t letter, unsigned pixels) {
    font_.set_size(static_cast<int>(pixels));
    const GlyphImage image = font_.render(letter, Hinting::none, false);
    if (image.size.width == 0) return {};
    Glyph glyph = atlas_.add(image);
    glyph.offset += Size{image.left, -image.top}.vec();
    return glyph;
  }

  FontFile font_;
  float unit_ = 0;
  std::unordered_map<char32_t, float> advances_;
  std::unordered_map<std::uint32_t, Glyph> glyphs_;
  Atlas atlas_;
};

}  // namespace

std::shared_ptr<Typeface> make_outline_face(std::string bytes, std::string_view file) {
  if (is_cut_font(bytes)) throw InputError(fmt::format("{}: damaged font: the file is cut short", file));
  return std::make_shared<OutlineFace>(std::move(bytes), file);
}

}  // namespace coinop
