#include <algorithm>

#include "core/strings.hpp"
#include "love/core/old_version.hpp"
#include "love/filesystem/file_data.hpp"
#include "love/font/letters.hpp"
#include "love/font/rasterizer.hpp"
#include "love/libraries.hpp"

namespace coinop::love {
namespace {

float read_font_scale(const Call& call, int index) {
  const float scale = call.real(index, 1);
  if (scale >= 1.0F / 64 && scale <= 64) return scale;
  throw Error("Invalid DPI scale: a font's is from 1/64 to 64.");
}

// Reads the size, the hinting and the DPI scale from `index` on.
std::shared_ptr<Rasterizer> sized_rasterizer(const Call& call, int index, std::string bytes, const std::string& name) {
  static constexpr std::array<std::string_view, 4> hintings{"normal", "light", "mono", "none"};
  const int size = call.integer(index, default_font_size);
  const std::size_t hinting =
      call.has(index + 1) ? call.choice(index + 1, {"TrueType font hinting mode", hintings}) : 0;
  return true_type_rasterizer(std::move(bytes), "Invalid font file: " + name, size, static_cast<Hinting>(hinting),
                              read_font_scale(call, index + 2));
}

bool asks_for_default_font(const Call& call) { return call.count() == 0 || lua_type(call.state, 1) == LUA_TNUMBER; }

std::shared_ptr<Rasterizer> new_true_type_rasterizer(Call& call) {
  if (asks_for_default_font(call)) return sized_rasterizer(call, 1, default_font_bytes(), "the default font");
  if (!is_file(call, 1) && call.test<Blob>(1) != nullptr)
    return sized_rasterizer(call, 2, std::string(call.object<Blob>(1).view()), "Data");
  const auto file = file_data(call, 1);
  return sized_rasterizer(call, 2, std::string(file->view()), file->name);
}

std::shared_ptr<Rasterizer> described_rasterizer(const Call& call, FileData& file) {
  const float dpi_scale = read_font_scale(call, 3);
  std::vector<std::shared_ptr<ImageData>> pages;
  if (call.is_table(2)) {
    for (int position = 1; position <= call.length(2); ++position) {
      pages.push_back(image_data(call, call.item(2, position)));
      call.pop();
    }
  } else if (call.has(2)) {
    pages.push_back(image_data(call, 2));
  }
  const std::string folder = file.name.substr(0, file.name.rfind('/') + 1);
  auto made = bmfont_rasterizer(plain_text(file.view(), file.name), pages, [&](std::string_view name) {
    call.give(folder + std::string(name));
    auto page = image_data(call, call.count());
    call.pop();
    return page;
  });
  made->dpi_scale = dpi_scale;
  return made;
}

std::shared_ptr<GlyphData> new_glyph_data(Call& call, Rasterizer& source) { return source.glyph(read_letter(call, 2)); }

std::string glyph_string(const GlyphData& glyph) {
  if (glyph.letter > 0x10FFFF || (glyph.letter >= 0xD800 && glyph.letter <= 0xDFFF))
    throw Error("UTF-8 decoding error: Invalid code point");
  return to_utf8(glyph.letter);
}

Functions glyph_data_methods() {
  return {
      {"getWidth", [](const GlyphData& glyph) { return glyph.size.width; }},
      {"getHeight", [](const GlyphData& glyph) { return glyph.size.height; }},
      {"getDimensions", [](const GlyphData& glyph) { return std::pair(glyph.size.width, glyph.size.height); }},
      {"getAdvance", [](const GlyphData& glyph) { return glyph.advance; }},
      {"getBearing", [](const GlyphData& glyph) { return std::pair(glyph.left, glyph.top); }},
      {"getBoundingBox",
       [](const GlyphData& glyph) {
         const int below = glyph.size.height - glyph.top;
         return std::array{glyph.left, below, glyph.size.width, glyph.top - below};
       }},
      {"getFormat", [](const GlyphData& glyph) { return glyph.is_coloured ? "rgba8" : "la8"; }},
      {"getGlyph", [](const GlyphData& glyph) { return glyph.letter; }},
      {"getGlyphString", glyph_string},
  };
}

Functions rasterizer_methods() {
  return {
      {"getHeight", [](const Rasterizer& source) { return source.metrics.height; }},
      {"getAscent", [](const Rasterizer& source) { return source.metrics.ascent; }},
      {"getDescent", [](const Rasterizer& source) { return source.metrics.descent; }},
      {"getAdvance", [](const Rasterizer& source) { return source.metrics.widest_advance; }},
      {"getLineHeight", [](const Rasterizer& source) { return source.line_height; }},
      {"getGlyphCount", [](const Rasterizer& source) { return source.glyph_count; }},
      {"getGlyphData", new_glyph_data},
      {"hasGlyphs",
       [](Call& call, const Rasterizer& source) {
         return all_letters(call, 2, [&](char32_t letter) { return source.contains(letter); });
       }},
  };
}

}  // namespace

const Type GlyphData::kind{"GlyphData", &Blob::kind, glyph_data_methods};
const Type Rasterizer::kind{"Rasterizer", &Object::kind, rasterizer_methods};

void GlyphData::cut_from(ImageData& sheet, Size corner, Size extent) {
  size = extent;
  for (int y = corner.height; y < corner.height + extent.height; ++y) {
    const std::size_t first = static_cast<std::size_t>(y) * sheet.size.width + corner.width;
    const std::string_view row = sheet.view().substr(first * 4, static_cast<std::size_t>(extent.width) * 4);
    pixels.insert(pixels.end(), row.begin(), row.end());
  }
}

std::shared_ptr<Rasterizer> new_rasterizer(Call& call) {
  if (asks_for_default_font(call) || call.is_number(2)) return new_true_type_rasterizer(call);
  // Without a size or pages, LÖVE reads no further.
  if (!call.has(2)) lua_settop(call.state, 1);
  const auto file = file_data(call, 1);
  if (call.has(2) || plain_text(file->view(), file->name).starts_with("info")) return described_rasterizer(call, *file);
  return sized_rasterizer(call, 2, std::string(file->view()), file->name);
}

std::shared_ptr<Rasterizer> new_image_rasterizer(Call& call) {
  auto strip = is_file(call, 1) ? image_data(call, 1) : call.shared<ImageData>(1);
  std::u32string letters;
  append_letters(letters, call.text(2));
  // Before 0.10, the picture itself gave the spacing.
  const bool is_spaced_as_drawn = call.game.module<OldVersion>().get() == 9;
  auto made = strip_rasterizer(std::move(strip), letters,
                               is_spaced_as_drawn ? std::nullopt : std::optional(call.integer(3, 0)));
  made->dpi_scale = read_font_scale(call, 4);
  return made;
}

Library font_library() {
  return {"font",
          {
              {"newRasterizer", new_rasterizer},
              {"newTrueTypeRasterizer", new_true_type_rasterizer},
              {"newImageRasterizer", new_image_rasterizer},
              {"newBMFontRasterizer", [](Call& call) { return described_rasterizer(call, *file_data(call, 1)); }},
              {"newGlyphData", new_glyph_data},
          },
          {&Rasterizer::kind, &GlyphData::kind}};
}

}  // namespace coinop::love
