// A glyph is rasterised when it is first used, and packed into the newest page, a texture of the font's atlas. The
// rasteriser measures in pixels, and everything that a game sees is in units, which are pixels over the DPI scale.
#include "love/graphics/font.hpp"

#include <algorithm>
#include <bit>
#include <utility>

#include "love/graphics/graphics.hpp"

namespace coinop::love {
namespace {

constexpr int spaces_per_tab = 4;
constexpr std::size_t max_kerning_pairs = 65536;

}  // namespace

FontObject::FontObject(Graphics& graphics, std::shared_ptr<RasterizerObject> source)
    : is_hashed_as_text(graphics.is_hashing && source->face->is_true_type),
      graphics_(graphics),
      counted_(graphics, &ResourceCounts::fonts),
      sources_{std::move(source)},
      sampler_(graphics.style.default_sampler) {
  sampler_.mipmap_filter = TextureFilter::none;
  reset_kerning_cache();
}

void FontObject::set_sampler(const Sampler& sampler) {
  sampler_ = sampler;
  for (const auto& page : pages_) page->set_sampler(graphics_, sampler);
}

void FontObject::set_fallbacks(const std::vector<std::shared_ptr<FontObject>>& fonts) {
  for (const auto& font : fonts) {
    if (font->source().face->is_true_type != source().face->is_true_type)
      throw Error("Font fallbacks must be of the same font type.");
  }
  sources_.resize(1);
  for (const auto& font : fonts) sources_.push_back(font->sources_.front());
  reset_kerning_cache();
}

void FontObject::reload(const FontObject& newer) {
  sources_.front() = newer.sources_.front();
  height_ = newer.height_;
  reset_kerning_cache();
  ++reloads_;
  for (auto& [code_point, glyph] : glyphs_) glyph = make_glyph(code_point);
}

const RasterizerObject* FontObject::source_of(char32_t code_point) const {
  for (const auto& candidate : sources_) {
    if (candidate->face->contains(code_point)) return candidate.get();
  }
  return nullptr;
}

const FontGlyph& FontObject::find_glyph(char32_t code_point) {
  auto found = glyphs_.find(code_point);
  if (found == glyphs_.end()) found = glyphs_.emplace(code_point, make_glyph(code_point)).first;
  // The pointer stays valid, because the map never moves an element as it grows.
  if (code_point < ascii) ascii_glyphs_[code_point] = &found->second;
  return found->second;
}

FontGlyph FontObject::make_glyph(char32_t code_point) {
  const RasterizerObject& primary = source();
  if (code_point == '\t' && !primary.face->contains(code_point))
    return {.advance = in_units(primary.face->render(' ').advance * spaces_per_tab)};
  const RasterizerObject* const holder = source_of(code_point);
  const RasterizerObject& from = holder != nullptr ? *holder : primary;
  const GlyphImage image = from.face->render(code_point);
  const float advance = to_units(image.advance, from);
  if (image.pixels.empty()) return {.advance = advance};

  // Another thread must not change a page while the main thread may be drawing it, and this call throws there.
  renderer();
  graphics_.update_hashes();
  const Rect texels = atlas_.add(image, [this](int min_side) { return add_page(min_side); });
  const TextureObject& page = *pages_.back();
  // A LÖVE font never outlives its Gpu, so it need not keep the glyph's pixels for a later upload.
  for (const Texture::Patch& patch : std::exchange(page.texture->patches, {}))
    gpu().write(*page.texture, patch.region, patch.texels.data());

  const float unit = 1 / from.dpi_scale;
  const float baseline = primary.face->is_true_type ? in_units(primary.face->metrics.ascent) : 0;
  // As in LÖVE, the border reaches a whole unit up and left, which makes text bolder at a DPI scale above 1.
  const Vec2 offset = Size{image.left, -image.top}.vec() * unit + Vec2{-1, baseline - 1};
  const Vec2 extent = (image.size.vec() + Vec2{1, 1}) * unit + Vec2{1, 1};
  const Rect part = Rect::at(texels.corner() / page.size.x, texels.size() / page.size.x);
  return {&page, Rect::at(offset, extent), {part.x, part.y, part.right(), part.bottom()}, advance};
}

// The first page is about large enough for ASCII, and each later one is twice as wide. A page is an ImageObject because
// love.graphics.getStats counts it as an image.
std::shared_ptr<Texture> FontObject::add_page(int min_side) {
  const int usual = std::clamp(std::max(metrics().height * 9, atlas_.page_side() * 2), 64, 2048);
  const std::size_t side = std::bit_ceil(static_cast<unsigned>(std::max(usual, min_side)));
  // A texel counts as four bytes, so a shift by 18 converts texels to MiB.
  if (side * side > max_texels - texels_)
    fail("Out of room for glyphs: a Font holds at most {} MiB of them.", max_texels >> 18U);
  const Size pixels{static_cast<int>(side), static_cast<int>(side)};
  auto page = std::make_shared<ImageObject>(graphics_, pixels, TextureLayout{.is_srgb = graphics_.is_gamma_correct});
  page->set_sampler(graphics_, sampler_);
  page->texture->holds_glyphs = source().face->is_true_type;
  texels_ += side * side;
  return pages_.emplace_back(std::move(page))->texture;
}

float FontObject::measure_kerning(char32_t left, char32_t right) const {
  for (const auto& candidate : sources_) {
    const Rasterizer& face = *candidate->face;
    if (face.contains(left) && face.contains(right)) return to_units(face.kerning(left, right), *candidate);
  }
  return in_units(source().face->kerning(left, right));
}

float FontObject::cache_kerning(char32_t left, char32_t right, std::int8_t& known) const {
  const float amount = measure_kerning(left, right);
  // A kerning is an integer, but one that does not fit in the cache's byte is measured again each time.
  if (std::abs(amount) < 128) known = static_cast<std::int8_t>(amount);
  return amount;
}

float FontObject::find_kerning(char32_t left, char32_t right) {
  if (kernings_.size() > max_kerning_pairs) kernings_.clear();
  const auto [entry, is_new] = kernings_.try_emplace(std::uint64_t{left} << 32U | right);
  if (is_new) entry->second = measure_kerning(left, right);
  return entry->second;
}

void FontObject::reset_kerning_cache() {
  const bool has_any =
      std::ranges::any_of(sources_, [](const auto& candidate) { return candidate->face->has_kerning; });
  ascii_kernings_.assign(has_any ? ascii * ascii : 0, unknown_kerning);
  kernings_.clear();
}

}  // namespace coinop::love
