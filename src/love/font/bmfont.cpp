#include <algorithm>
#include <charconv>
#include <map>

#include "love/font/rasterizer.hpp"

namespace coinop::love {
namespace {

// As in: page id=0 file="a b.png"
class FontLine {
 public:
  explicit FontLine(std::string_view line) : tag(take(line, " \t\r")) {
    while (!line.empty()) {
      line.remove_prefix(std::min(line.find_first_not_of(" \t\r"), line.size()));
      const std::string_view key = take(line, "= ");
      const bool is_quoted = line.starts_with('"');
      line.remove_prefix(is_quoted ? 1 : 0);
      values_[key] = take(line, is_quoted ? "\"" : " \t\r");
    }
  }

  // Takes what comes before the first of `stops`, and drops that stop.
  static std::string_view take(std::string_view& rest, const char* stops) {
    const std::string_view taken = rest.substr(0, rest.find_first_of(stops));
    rest.remove_prefix(std::min(taken.size() + 1, rest.size()));
    return taken;
  }

  std::string_view text(std::string_view key) const {
    const auto found = values_.find(key);
    return found != values_.end() ? found->second : "";
  }

  // Small enough that sums of them cannot overflow.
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
  BmFontRasterizer(std::string_view description, const std::vector<std::shared_ptr<ImageData>>& pages,
                   const std::function<std::shared_ptr<ImageData>(std::string_view)>& load) {
    for (const auto& page : pages) pages_.emplace(static_cast<int>(pages_.size()), page);
    while (!description.empty()) {
      const FontLine line(FontLine::take(description, "\n"));
      if (line.tag != "page") {
        read(line);
      } else if (!pages_.contains(line.number("id"))) {
        if (pages_.size() >= max_pages) throw Error("A BMFont has at most " + std::to_string(max_pages) + " pages.");
        pages_[line.number("id")] = load(line.text("file"));
      }
    }
    if (cells_.empty()) throw Error("Invalid BMFont file (no character definitions?)");
    int tallest = 0;
    for (const auto& [letter, cell] : cells_) {
      check(letter, cell);
      tallest = std::max(tallest, cell.size.height);
    }
    if (line_height == 0) line_height = tallest;
    metrics.height = line_height;
    glyph_count = static_cast<int>(cells_.size());
    has_kerning = !kernings_.empty();
  }

  bool contains(char32_t letter) const override { return cells_.contains(letter); }

  std::shared_ptr<GlyphData> glyph(char32_t letter) override {
    auto made = std::make_shared<GlyphData>(letter, true);
    const auto found = cells_.find(letter);
    if (found == cells_.end()) return made;
    const Cell& cell = found->second;
    made->cut_from(*pages_.at(cell.page), cell.corner, cell.size);
    made->left = cell.offset.width;
    made->top = -cell.offset.height;
    made->advance = cell.advance;
    return made;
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

  void read(const FontLine& line) {
    if (line.tag == "common") {
      line_height = line.number("lineHeight");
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

  void check(char32_t letter, const Cell& cell) const {
    const auto found = pages_.find(cell.page);
    if (found == pages_.end()) throw Error("Invalid BMFont character page id: " + std::to_string(cell.page));
    const ImageData& page = *found->second;
    if (page.format != TexelFormat::rgba8) throw Error("Only 32-bit RGBA images are supported in BMFonts.");
    const bool fits = page.contains(cell.corner.width, cell.corner.height) && cell.size.width >= 0 &&
                      cell.size.height >= 0 && cell.corner.width + cell.size.width <= page.size.width &&
                      cell.corner.height + cell.size.height <= page.size.height;
    if (!fits) throw Error("Invalid coordinates for BMFont character " + std::to_string(letter) + ".");
  }

  std::map<int, std::shared_ptr<ImageData>> pages_;
  std::map<char32_t, Cell> cells_;
  std::map<std::pair<char32_t, char32_t>, int> kernings_;
};

}  // namespace

std::shared_ptr<Rasterizer> bmfont_rasterizer(std::string_view description,
                                              const std::vector<std::shared_ptr<ImageData>>& pages,
                                              const std::function<std::shared_ptr<ImageData>(std::string_view)>& load) {
  return std::make_shared<BmFontRasterizer>(description, pages, load);
}

}  // namespace coinop::love
