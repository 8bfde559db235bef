#include "love/graphics/font.hpp"

#include <algorithm>
#include <bit>

#include "love/graphics/graphics.hpp"

namespace coinop::love {
namespace {

constexpr int spaces_per_tab = 4;
constexpr std::size_t max_kerning_pairs = 65536;

// A clear border lets the filter fade a glyph's edge when it is scaled or falls between pixels.
std::vector<Color> bordered_texels(const GlyphData& glyph) {
  const std::size_t stride = static_cast<std::size_t>(glyph.size.width) + 2;
  const Color clear = glyph.is_coloured ? colors::transparent : Color{255, 255, 255, 0};
  std::vector<Color> texels(stride * (static_cast<std::size_t>(glyph.size.height) + 2), clear);
  const auto* pixel = reinterpret_cast<const std::uint8_t*>(glyph.pixels.data());
  for (int y = 1; y <= glyph.size.height; ++y) {
    for (int x = 1; x <= glyph.size.width; ++x, pixel += glyph.is_coloured ? 4 : 2) {
      texels[y * stride + x] = glyph.is_coloured ? Color{pixel[0], pixel[1], pixel[2], pixel[3]}
                                                 : Color{pixel[0], pixel[0], pixel[0], pixel[1]};
    }
  }
  return texels;
}

}  // namespace

FontObject::FontObject(Graphics& graphics, std::shared_ptr<Rasterizer> source)
    : is_hashed_as_text(graphics.hashes && source->is_true_type),
      graphics_(graphics),
      counted_(graphics, &Tally::fonts),
      sources_{std::move(source)},
      sampler_(graphics.style.default_sampler) {
  sampler_.mipmap_filter = TextureFilter::none;
  forget_kernings();
}

void FontObject::set_sampler(const Sampler& sampler) {
  sampler_ = sampler;
  for (const auto& page : pages_) page->set_sampler(graphics_, sampler);
}

void FontObject::set_fallbacks(const std::vector<std::shared_ptr<FontObject>>& fonts) {
  for (const auto& font : fonts) {
    if (font->source().is_true_type != source().is_true_type)
      throw Error("Font fallbacks must be of the same font type.");
  }
  sources_.resize(1);
  for (const auto& font : fonts) sources_.push_back(font->sources_.front());
  forget_kernings();
}

Rasterizer* FontObject::source_of(char32_t letter) const {
  for (const auto& candidate : sources_) {
    if (candidate->contains(letter)) return candidate.get();
  }
  return nullptr;
}

const FontGlyph& FontObject::find_glyph(char32_t letter) {
  auto found = glyphs_.find(letter);
  if (found == glyphs_.end()) found = glyphs_.emplace(letter, make_glyph(letter)).first;
  if (letter < ascii) ascii_glyphs_[letter] = &found->second;
  return found->second;
}

FontGlyph FontObject::make_glyph(char32_t letter) {
  Rasterizer& own = *sources_.front();
  if (letter == '\t' && !own.contains(letter)) return {.advance = in_units(own.glyph(' ')->advance * spaces_per_tab)};
  Rasterizer* const holder = source_of(letter);
  Rasterizer& from = holder != nullptr ? *holder : own;
  const std::shared_ptr<GlyphData> data = from.glyph(letter);
  const float unit = 1 / from.dpi_scale;
  const float advance = std::floor(static_cast<float>(data->advance) / from.dpi_scale + 0.5F);
  if (data->pixels.empty()) return {.advance = advance};

  const Size size{data->size.width + 2, data->size.height + 2};
  const Size corner = find_room(size);
  const std::vector<Color> texels = bordered_texels(*data);
  const TextureObject& page = *pages_.back();
  graphics_.update_hashes();
  page.write({corner.width, corner.height, size.width, size.height}, texels.data());

  const float baseline = own.is_true_type ? in_units(own.metrics.ascent) : 0;
  // As in LÖVE, the border reaches a whole unit up and left, which makes text bolder at a DPI scale above 1.
  const Vec2 offset = Size{data->left, -data->top}.vec() * unit + Vec2{-1, baseline - 1};
  const Vec2 extent = (data->size.vec() + Vec2{1, 1}) * unit + Vec2{1, 1};
  const Rect part = Rect::at(corner.vec() / page.size.x, size.vec() / page.size.x);
  return {&page, Rect::at(offset, extent), {part.x, part.y, part.right(), part.bottom()}, advance};
}

// The first page suits the letters of English, and each later one is larger.
Size FontObject::find_room(Size size) {
  if (const auto corner = shelves_.take(size)) return *corner;
  const int usual = std::clamp(std::max(source().metrics.height * 9, shelves_.side() * 2), 64, 2048);
  const std::size_t side = std::bit_ceil(static_cast<unsigned>(std::max({usual, size.width, size.height})));
  if (side * side > max_texels - texels_)
    throw Error("Out of room for glyphs: a Font holds at most " + std::to_string(max_texels >> 18U) + " MiB of them.");
  const Size pixels{static_cast<int>(side), static_cast<int>(side)};
  auto page = std::make_shared<ImageObject>(graphics_, pixels, TextureLayout{.is_srgb = graphics_.is_gamma_correct});
  page->set_sampler(graphics_, sampler_);
  page->texture->holds_glyphs = source().is_true_type;
  pages_.push_back(std::move(page));
  texels_ += side * side;
  shelves_ = Shelves(pixels.width);
  return shelves_.take(size).value_or(Size{});
}

float FontObject::measure_kerning(char32_t left, char32_t right) const {
  for (const auto& candidate : sources_) {
    if (candidate->contains(left) && candidate->contains(right))
      return std::floor(static_cast<float>(candidate->kerning(left, right)) / candidate->dpi_scale + 0.5F);
  }
  return in_units(source().kerning(left, right));
}

float FontObject::learn_kerning(char32_t left, char32_t right, std::int8_t& known) const {
  const float amount = measure_kerning(left, right);
  if (std::abs(amount) < 128) known = static_cast<std::int8_t>(amount);
  return amount;
}

float FontObject::find_kerning(char32_t left, char32_t right) {
  if (kernings_.size() > max_kerning_pairs) kernings_.clear();
  const auto [entry, is_new] = kernings_.try_emplace(std::uint64_t{left} << 32U | right);
  if (is_new) entry->second = measure_kerning(left, right);
  return entry->second;
}

void FontObject::forget_kernings() {
  const bool has_any = std::ranges::any_of(sources_, [](const auto& candidate) { return candidate->has_kerning; });
  ascii_kernings_.assign(has_any ? ascii * ascii : 0, unknown_kerning);
  kernings_.clear();
}

}  // namespace coinop::love
