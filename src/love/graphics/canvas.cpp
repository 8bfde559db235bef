// love.graphics.newCanvas and the methods of Canvas. targets.cpp has the functions for drawing to one.
#include <cmath>

#include "love/graphics/bindings.hpp"
#include "love/graphics/graphics.hpp"
#include "love/image/image_data.hpp"
#include "love/window/game_window.hpp"

namespace coinop::love {

namespace {

struct CanvasSettings {
  TextureLayout layout;
  MipmapMode mipmaps = MipmapMode::none;
  float dpi_scale = 1;
};

void read_canvas_settings(const Call& call, int index, CanvasSettings& settings) {
  check_settings(call, index, "canvas", {"type", "format", "readable", "msaa", "dpiscale", "mipmaps"});
  TextureLayout& layout = settings.layout;
  layout.type = call.choice(call.field(index, "type"), layout.type);
  if (const int format = call.field(index, "format"); call.has(format) && call.text(format) != "normal")
    layout.format = texel_format(call.text(format));
  layout.is_readable = call.boolean(call.field(index, "readable"), holds_color(layout.format));
  const int samples = to_int(number_setting(call, index, "msaa", 0));
  layout.samples = samples > 1 ? gpu().info().samples_for(samples) : 0;
  settings.dpi_scale = static_cast<float>(number_setting(call, index, "dpiscale", 1));
  settings.mipmaps = call.choice(call.field(index, "mipmaps"), MipmapMode::none);
}

void check_canvas(const CanvasSettings& settings) {
  const TextureLayout& layout = settings.layout;
  const bool is_2d = layout.type == TextureType::two_d;
  if (is_compressed(layout.format))
    fail("The {} canvas format is not supported by your graphics drivers.", name_of(layout.format));
  if (layout.samples > 0 && !is_2d) throw Error("MSAA is only supported for Canvases with the 2D texture type.");
  if (!layout.is_readable && !is_2d) throw Error("Non-readable pixel formats are only supported for 2D texture types.");
  if (layout.is_readable && layout.format == TexelFormat::stencil8)
    throw Error("The stencil8 readable canvas format is not supported by your graphics drivers.");
  if (layout.is_readable && !holds_color(layout.format) && layout.samples > 0)
    throw Error("Readable depth/stencil Canvases with MSAA are not currently supported.");
  if (settings.mipmaps != MipmapMode::none && (!layout.is_readable || layout.samples > 0))
    throw Error("Non-readable and MSAA textures cannot have mipmaps.");
  if (settings.mipmaps == MipmapMode::automatic && !holds_color(layout.format))
    throw Error("Automatic mipmap generation cannot be used for depth/stencil Canvases.");
}

std::shared_ptr<CanvasObject> new_canvas(Call& call, Graphics& graphics) {
  const Size size{call.integer(1, graphics.window.size.width), call.integer(2, graphics.window.size.height)};
  const bool has_layers = call.is_number(3);
  CanvasSettings settings;
  TextureLayout& layout = settings.layout;
  if (has_layers) layout = {.type = TextureType::array, .slices = call.integer(3)};
  if (graphics.is_gamma_correct) layout.format = TexelFormat::srgba8;
  if (const int index = has_layers ? 4 : 3; call.has(index)) read_canvas_settings(call, index, settings);
  if (layout.type == TextureType::two_d) layout.slices = 1;
  if (layout.type == TextureType::cube) layout.slices = 6;
  if (size.width < 1 || size.height < 1 || layout.slices < 1) throw Error("Canvas dimensions must be greater than 0.");
  check_canvas(settings);
  const auto scaled = [&](int side) {
    const double pixels = std::round(side * static_cast<double>(settings.dpi_scale));
    return pixels > 0 ? static_cast<int>(std::min(pixels, 2e9)) : 0;
  };
  const Size pixels{scaled(size.width), scaled(size.height)};
  if (settings.mipmaps != MipmapMode::none) layout.levels = full_mipmap_count(pixels, layout);
  auto canvas = std::make_shared<CanvasObject>(graphics, pixels, layout, settings.dpi_scale, settings.mipmaps);
  canvas->size = size.vec();
  return canvas;
}

std::shared_ptr<ImageData> read_canvas(Call& call, Graphics& graphics, CanvasObject& self) {
  const TextureLayout& layout = self.layout;
  const int slice = layout.type == TextureType::two_d ? 1 : call.integer(2);
  const int level = call.integer(3, 1);
  if (!layout.is_readable) throw Error("Canvas:newImageData cannot be called on non-readable Canvases.");
  if (!holds_color(layout.format))
    throw Error("Canvas:newImageData cannot be called on Canvases with depth/stencil pixel formats.");
  if (level < 1 || level > layout.levels) fail("Invalid mipmap index: {}", level);
  if (slice < 1 || slice > layout.slices_at(level - 1)) throw Error("Invalid slice index.");
  const Size whole = self.pixels_at(level - 1);
  TextureRegion region{0, 0, whole.width, whole.height, slice - 1, level - 1};
  if (call.has(4)) region = {call.integer(4), call.integer(5), call.integer(6), call.integer(7), slice - 1, level - 1};
  if (region.x < 0 || region.y < 0 || region.width < 1 || region.height < 1 || region.x > whole.width - region.width ||
      region.y > whole.height - region.height)
    throw Error("Invalid rectangle dimensions.");
  if (self.is_target) throw Error("Canvas:newImageData cannot be called while that Canvas is currently active.");
  const TexelFormat format = layout.format == TexelFormat::srgba8 ? TexelFormat::rgba8 : layout.format;
  auto data = std::make_shared<ImageData>(Size{region.width, region.height}, format);
  graphics.before_change(*self.texture);
  gpu().read(*self.texture, region, data->bytes().data());
  return data;
}

void generate_mipmaps(Graphics& graphics, CanvasObject& self) {
  if (self.mipmaps == MipmapMode::none)
    throw Error("generateMipmaps can only be called on a Canvas which was created with mipmaps enabled.");
  if (!holds_color(self.layout.format)) throw Error("generateMipmaps cannot be called on a depth/stencil Canvas.");
  graphics.before_change(*self.texture);
  gpu().generate_mipmaps(*self.texture);
}

Functions canvas_methods() {
  return {
      {"newImageData", read_canvas},
      {"renderTo", render_to},
      {"generateMipmaps", generate_mipmaps},
      {"getMipmapMode", [](CanvasObject& self) { return self.mipmaps; }},
      {"getMSAA", [](CanvasObject& self) { return self.layout.samples; }},
  };
}

}  // namespace

const Type CanvasObject::kind{"Canvas", &TextureObject::kind, canvas_methods};

Library canvas_bindings() {
  const auto with_alpha = [](Graphics& graphics) { return std::make_shared<ImageData>(graphics.screen_pixels(true)); };
  return {"graphics", {{"newCanvas", new_canvas}, {"_screen_pixels_with_alpha", with_alpha}}, {&CanvasObject::kind}};
}

}  // namespace coinop::love
