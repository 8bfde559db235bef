#include "love/graphics/texture.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

#include "love/core/shortcut.hpp"
#include "love/graphics/graphics.hpp"
#include "love/graphics/parts.hpp"

namespace coinop::love {
namespace {

std::int64_t bytes_of(Size pixels, const TextureLayout& layout) {
  std::size_t bytes = 0;
  for (int level = 0; level < layout.levels; ++level) {
    bytes += texel_bytes(layout.format, level_side(pixels.width, level), level_side(pixels.height, level)) *
             layout.slices_at(level);
  }
  return static_cast<std::int64_t>(bytes) * (1 + layout.samples);
}

std::shared_ptr<Texture> checked_texture(Size pixels, const TextureLayout& layout, float dpi_scale) {
  const DeviceInfo& device = renderer().info();
  const auto check = [](const char* what, int amount, int most) {
    if (amount < 1) throw Error(std::string("Cannot create texture: ") + what + " must be greater than 0.");
    if (amount <= most) return;
    throw Error(std::string("Cannot create texture: ") + what + " of " + std::to_string(amount) +
                " is too large for this system.");
  };
  const bool is_cube = layout.shape == TextureShape::cube;
  const bool is_volume = layout.shape == TextureShape::volume;
  const int flat_side = is_cube ? device.cube_side : device.texture_side;
  check("pixel width", pixels.width, is_volume ? device.volume_side : flat_side);
  check("pixel height", pixels.height, is_volume ? device.volume_side : flat_side);
  check(is_volume ? "pixel depth" : "array layer count", layout.slices, is_volume ? device.volume_side : device.layers);
  if (is_cube && pixels.width != pixels.height) throw Error("Cubemap textures must have equal width and height.");
  if (!(dpi_scale >= 1.0F / 1024 && dpi_scale <= 1024)) throw Error("The DPI scale must be from 1/1024 to 1024.");
  if (bytes_of(pixels, layout) > TextureObject::max_bytes)
    throw Error("Cannot create texture: it would take more than 1 GiB.");
  return std::make_shared<Texture>(pixels, layout);
}

int read_level(const Call& call, const TextureObject& self) {
  const int level = call.integer(2, 1);
  if (level < 1 || level > self.layout.levels) throw Error("Invalid mipmap index: " + std::to_string(level));
  return level - 1;
}

Size pixels_at(Call& call, TextureObject& self) {
  const int level = read_level(call, self);
  return {level_side(self.texture->size.width, level), level_side(self.texture->size.height, level)};
}

Size units_at(const TextureObject& self, int level) {
  return {level_side(static_cast<int>(self.size.x), level), level_side(static_cast<int>(self.size.y), level)};
}

void set_mipmap_filter(Call& call, Graphics& graphics, TextureObject& self) {
  Sampler sampler = self.texture->sampler;
  sampler.between_levels = call.choice(2, Filter::none);
  sampler.sharpness = call.real(3, 0);
  if (sampler.between_levels != Filter::none && self.layout.levels == 1)
    throw Error("Non-mipmapped texture cannot have mipmap filtering.");
  self.set_sampler(graphics, sampler);
}

// Says whether the texture now wraps as asked. A cube always clamps.
bool set_wrap(Call& call, Graphics& graphics, TextureObject& self, Wrap across) {
  Sampler sampler = self.texture->sampler;
  sampler.across = across;
  sampler.down = call.choice(3, across);
  sampler.through = call.choice(4, across);
  if (self.layout.shape == TextureShape::cube)
    return sampler.across == Wrap::clamp && sampler.down == Wrap::clamp && sampler.through == Wrap::clamp;
  self.set_sampler(graphics, sampler);
  return true;
}

void set_depth_sample_mode(Graphics& graphics, TextureObject& self, std::optional<Comparison> mode) {
  if (mode && !(self.layout.is_readable && holds_depth(self.layout.format)))
    throw Error("Only readable depth textures can have a depth sample compare mode.");
  Sampler sampler = self.texture->sampler;
  sampler.compares_depth = mode.has_value();
  sampler.comparison = turned_round(mode.value_or(Comparison::always));
  self.set_sampler(graphics, sampler);
}

Functions texture_methods() {
  using Self = TextureObject;
  return {
      {"getWidth", [](Call& call, Self& self) { return units_at(self, read_level(call, self)).width; }},
      {"getHeight", [](Call& call, Self& self) { return units_at(self, read_level(call, self)).height; }},
      {"getDimensions", [](Call& call, Self& self) { return units_at(self, read_level(call, self)).vec(); }},
      shortcut_to("getWidth", [](Self& self) { return units_at(self, 0).width; }),
      shortcut_to("getHeight", [](Self& self) { return units_at(self, 0).height; }),
      shortcut_to("getDimensions", [](Self& self) { return units_at(self, 0).vec(); }),
      {"getPixelWidth", [](Call& call, Self& self) { return pixels_at(call, self).width; }},
      {"getPixelHeight", [](Call& call, Self& self) { return pixels_at(call, self).height; }},
      {"getPixelDimensions", [](Call& call, Self& self) { return pixels_at(call, self).vec(); }},
      {"getDepth",
       [](Call& call, Self& self) {
         const int slices = self.layout.slices_at(read_level(call, self));
         return self.layout.shape == TextureShape::volume ? slices : 1;
       }},
      {"getLayerCount", [](Self& self) { return self.layout.shape == TextureShape::array ? self.layout.slices : 1; }},
      {"getMipmapCount", [](Self& self) { return self.layout.levels; }},
      {"getDPIScale", [](Self& self) { return self.texture->size.vec().y / std::max(self.size.y, 1.0F); }},
      {"getFormat", [](Self& self) { return self.layout.format; }},
      {"getTextureType", [](Self& self) { return self.layout.shape; }},
      {"isReadable", [](Self& self) { return self.layout.is_readable; }},
      {"setFilter", [](Call& call, Graphics& graphics,
                       Self& self) { self.set_sampler(graphics, read_filter(call, 2, self.texture->sampler)); }},
      {"getFilter", [](Self& self) { return filter_of(self.texture->sampler); }},
      {"setMipmapFilter", set_mipmap_filter},
      {"getMipmapFilter",
       [](Self& self) { return std::pair(self.texture->sampler.between_levels, self.texture->sampler.sharpness); }},
      {"setWrap", set_wrap},
      {"getWrap",
       [](Self& self) {
         const Sampler& sampler = self.texture->sampler;
         return std::array{sampler.across, sampler.down, sampler.through};
       }},
      {"setDepthSampleMode", set_depth_sample_mode},
      {"getDepthSampleMode",
       [](Self& self) {
         const Sampler& sampler = self.texture->sampler;
         return sampler.compares_depth ? std::optional(turned_round(sampler.comparison)) : std::nullopt;
       }},
  };
}

}  // namespace

const Type TextureObject::kind{"Texture", &Drawable::kind, texture_methods};

Tallied::Tallied(Graphics& graphics, std::atomic<std::int64_t> Tally::* counter, std::int64_t amount)
    : counter_(graphics.tally, &(*graphics.tally.*counter)), amount_(amount) {
  *counter_ += amount;
}

TextureObject::TextureObject(Graphics& graphics, Size pixels, const TextureLayout& layout, float dpi_scale)
    : TextureFace{{.size = {std::round(pixels.vec().x / dpi_scale), std::round(pixels.vec().y / dpi_scale)}}},
      texture(checked_texture(pixels, layout, dpi_scale)),
      layout(layout),
      dpi_scale(dpi_scale),
      bytes_(graphics, &Tally::texture_bytes, bytes_of(pixels, layout)) {
  renderer().clear(texture);
  set_sampler(graphics, graphics.style.default_sampler);
}

void TextureObject::draw(Graphics& graphics, const Transform& place) {
  graphics.add_quad(*this, graphics.transform() * place, Rect::at({}, size), whole_texture, graphics.style.tint);
}

void TextureObject::set_sampler(Graphics& graphics, Sampler sampler) const {
  const float most = renderer().info().anisotropy;
  sampler.anisotropy = sampler.anisotropy > 1 ? std::min(sampler.anisotropy, most) : 1;
  if (layout.levels == 1) sampler.between_levels = Filter::none;
  if (sampler == texture->sampler) return;
  graphics.before_change(*texture);
  texture->sampler = sampler;
  texture->content_hash = Hash().add(texture->content_hash, sampler).value();
}

void TextureObject::write(const TexturePart& part, const void* texels) const {
  renderer().write(texture, part, texels);
  const std::span bytes(static_cast<const char*>(texels), texel_bytes(layout.format, part.width, part.height));
  texture->content_hash = Hash().add(texture->content_hash, part, bytes).value();
}

Sampler read_filter(const Call& call, int index, Sampler sampler) {
  sampler.shrink = call.choice<Filter>(index);
  sampler.grow = call.choice(index + 1, sampler.shrink);
  sampler.anisotropy = call.real(index + 2, 1);
  return sampler;
}

std::tuple<Filter, Filter, float> filter_of(const Sampler& sampler) {
  return {sampler.shrink, sampler.grow, sampler.anisotropy};
}

int full_levels(Size pixels, const TextureLayout& layout) {
  const int depth = layout.shape == TextureShape::volume ? layout.slices : 1;
  return static_cast<int>(std::bit_width(static_cast<unsigned>(std::max({pixels.width, pixels.height, depth}))));
}

double number_setting(const Call& call, int index, const char* name, double otherwise) {
  const int value = call.field(index, name);
  const double number = call.is_number(value) ? call.number(value) : otherwise;
  call.pop();
  return number;
}

void check_settings(const Call& call, int index, const char* what, std::initializer_list<std::string_view> names) {
  luaL_checktype(call.state, index, LUA_TTABLE);
  for (lua_pushnil(call.state); lua_next(call.state, index) != 0; call.pop()) {
    const int key = call.count() - 1;
    if (!call.is_string(key)) call.wrong_type(key, "string");
    if (std::ranges::find(names, call.text(key)) == names.end())
      throw Error(std::string("Invalid ") + what + " setting name: " + std::string(call.text(key)));
  }
}

Library texture_part() {
  return {"graphics",
          {{"setDefaultFilter",
            [](Call& call, Graphics& graphics) {
              graphics.style.default_sampler = read_filter(call, 1, graphics.style.default_sampler);
            }},
           {"getDefaultFilter", [](Graphics& graphics) { return filter_of(graphics.style.default_sampler); }},
           {"setDefaultMipmapFilter",
            [](Graphics& graphics, std::optional<Filter> filter, std::optional<float> sharpness) {
              graphics.style.default_sampler.between_levels = filter.value_or(Filter::none);
              graphics.style.default_sampler.sharpness = sharpness.value_or(0);
            }},
           {"getDefaultMipmapFilter", [](Graphics& graphics) {
              const Sampler& sampler = graphics.style.default_sampler;
              return std::pair(sampler.between_levels, sampler.sharpness);
            }}}};
}

}  // namespace coinop::love
