// The rasteriser for AngelCode BMFont, in which a text file says where each glyph lies in one or more page images.
#include <algorithm>
#include <charconv>
#include <map>
#include <string>

#include "coinop/error.hpp"
#include "core/strings.hpp"
#include "text/rasterizer.hpp"

namespace coinop {
namespace {

// One line of the description: a tag and its attributes, such as `page id=0 file="a b.png"`.
class BmFontLine {
 public:
  explicit BmFontLine(std::string_view line) : tag(take_token(line, " \t")) {
    while (!line.empty()) {
      line.remove_prefix(std::min(line.find_first_not_of(" \t"), line.size()));
      const std::string_view key = take_token(line, "= ");
      const bool is_quoted = line.starts_with('"');
      line.remove_prefix(is_quoted ? 1 : 0);
      values_[key] = take_token(line, is_quoted ? "\"" : " \t");
    }
  }

  std::string_view text(std::string_view key) const {
    const auto found = values_.find(key);
    return found != values_.end() ? found->second : "";
  }

  // Clamps the value, so that a sum of two cannot overflow.
  int number(std::string_view key) const {
    const std::string_view digits = text(key);
    int value = 0;
    std::from_chars(digits.data(), digits.data() + digits.size(), value);
    return std::clamp(value, -(1 << 24), 1 << 24);
  }

  const std::string_view tag;

 private:
  std::map<std::string_view, std::string_view> values_;
};

class BmFontRasterizer final : public Rasterizer {
 public:
  BmFontRasterizer(std::string_view description, std::span<const std::shared_ptr<const Raster>> pages,
                   Callback<std::shared_ptr<const Raster>(std::string_view)> load_page) {
    for (const auto& page : pages) pages_.emplace(static_cast<int>(pages_.size()), page);
    while (!description.empty()) {
      const BmFontLine line(take_token(description, "\r\n"));
      if (line.tag != "page") {
        read(line);
      } else if (!pages_.contains(line.number("id"))) {
        if (pages_.size() >= max_pages) throw Error("A BMFont has at most " + std::to_string(max_pages) + " pages.");
        pages_[line.number("id")] = load_page(line.text("file"));
      }
    }
    if (cells_.empty()) throw Error("Invalid BMFont file (no character definitions?)");
    int tallest = 0;
    for (const auto& [code_point, cell] : cells_) {
      check(code_point, cell);
      tallest = std::max(tallest, cell.size.height);
    }
    if (metrics.height == 0) metrics.height = tallest;
    glyph_count = static_cast<int>(cells_.size());
    has_kerning = !kernings_.empty();
  }

  bool contains(char32_t code_point) const override { return cells_.contains(code_point); }

  GlyphImage render(char32_t code_point) override {
    const auto found = cells_.find(code_point);
    if (found == cells_.end()) return {};
    const Cell& cell = found->second;
    GlyphImage image = GlyphImage::cropped(*pages_.at(cell.page), cell.corner, cell.size);
    image.left = cell.offset.width;
    image.top = -cell.offset.height;
    image.advance = cell.advance;
    return image;
  }

  int kerning(char32_t left, char32_t right) const override {
    const auto found = kernings_.find({left, right});
    return found != kernings_.end() ? found->second : 0;
  }

 private:
  static constexpr std::size_t max_pages = 256;

  struct Cell {
    Size corner;
    Size size;
    Size offset;
    int advance = 0;
    int page = 0;
  };

  void read(const BmFontLine& line) {
    if (line.tag == "common") {
      metrics.height = line.number("lineHeight");
      metrics.ascent = line.number("base");
    } else if (line.tag == "char") {
      cells_[line.number("id")] = {{line.number("x"), line.number("y")},
                                   {line.number("width"), line.number("height")},
                                   {line.number("xoffset"), line.number("yoffset")},
                                   line.number("xadvance"),
                                   line.number("page")};
    } else if (line.tag == "kerning") {
      kernings_[{line.number("first"), line.number("second")}] = line.number("amount");
    }
  }

  void check(char32_t code_point, const Cell& cell) const {
    const auto found = pages_.find(cell.page);
    if (found == pages_.end()) throw Error("Invalid BMFont character page id: " + std::to_string(cell.page));
    const Raster& page = *found->second;
    if (page.format != TexelFormat::rgba8) throw Error("Only 32-bit RGBA images are supported in BMFonts.");
    const bool fits = page.contains(cell.corner.width, cell.corner.height) && cell.size.width >= 0 &&
                      cell.size.height >= 0 && cell.corner.width + cell.size.width <= page.size.width &&
                      cell.corner.height + cell.size.height <= page.size.height;
    if (!fits) throw Error("Invalid coordinates for BMFont character " + std::to_string(code_point) + ".");
  }

  std::map<int, std::shared_ptr<const Raster>> pages_;
  std::map<char32_t, Cell> cells_;
  std::map<std::pair<char32_t, char32_t>, int> kernings_;
};

}  // namespace

std::unique_ptr<Rasterizer> bmfont_rasterizer(std::string_view description,
                                              std::span<const std::shared_ptr<const Raster>> pages,
                                              Callback<std::shared_ptr<const Raster>(std::string_view)> load_page) {
  return std::make_unique<BmFontRasterizer>(description, pages, load_page);
}

}  // namespace coinop
