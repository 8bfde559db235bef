#pragma once

#include <atomic>
#include <memory>

#include "gpu/resources.hpp"
#include "gpu/texture_layout.hpp"
#include "love/graphics/drawable.hpp"
#include "love/graphics/names.hpp"
#include "love/graphics/quad.hpp"

namespace coinop::love {

// What getStats counts. An object may outlive the module, or end on another thread.
struct Tally {
  std::atomic<std::int64_t> images = 0;
  std::atomic<std::int64_t> canvases = 0;
  std::atomic<std::int64_t> fonts = 0;
  std::atomic<std::int64_t> texture_bytes = 0;
};

// Counts for as long as it lives.
class Tallied {
 public:
  Tallied(Graphics& graphics, std::atomic<std::int64_t> Tally::* counter, std::int64_t amount = 1);
  ~Tallied() { *counter_ -= amount_; }
  Tallied(const Tallied&) = delete;
  Tallied& operator=(const Tallied&) = delete;

 private:
  std::shared_ptr<std::atomic<std::int64_t>> counter_;
  std::int64_t amount_;
};

// That a texture has been checked for drawing in a batch, and its place in the list.
struct Readiness {
  std::uint64_t batch = 0;
  std::uint16_t index = 0;
};

// The whole of a texture, whose size as drawn is its pixels over its DPI scale. sprites.lua reads it.
struct TextureFace : Cutout {
  mutable Readiness ready{};
};

// LÖVE's Texture.
class TextureObject : public Drawable, public TextureFace {
 public:
  static const Type kind;
  const void* exposed() const override { return static_cast<const TextureFace*>(this); }

  static constexpr std::int64_t max_bytes = std::int64_t{1} << 30U;

  // Its texels are zero, and it has the default filter. Throws if it is too large.
  TextureObject(Graphics& graphics, Size pixels, const TextureLayout& layout, float dpi_scale);

  void draw(Graphics& graphics, const Transform& place) override;
  // What has been drawn with it so far keeps the old one.
  void set_sampler(Graphics& graphics, Sampler sampler) const;
  // Rows of texels in its own format. What has been drawn with it so far may show them too, unless
  // Graphics::before_change is called first.
  void write(const TextureRegion& part, const void* texels) const;

  const std::shared_ptr<Texture> texture;
  const TextureLayout layout;
  const float dpi_scale;
  bool is_target = false;  // now

 private:
  Tallied bytes_;
};

// LÖVE's Image. A plain one, such as a sheet of glyphs, is ImageObject(graphics, {width, height}).
class ImageObject final : public TextureObject {
 public:
  static const Type kind;
  const Type& type() const override { return kind; }

  ImageObject(Graphics& graphics, Size pixels, const TextureLayout& layout = {}, float dpi_scale = 1)
      : TextureObject(graphics, pixels, layout, dpi_scale), counted_(graphics, &Tally::images) {}

  bool is_linear = false;

 private:
  Tallied counted_;
};

enum class MipmapMode : std::uint8_t { none, manual, automatic };

// LÖVE's Canvas.
class CanvasObject final : public TextureObject {
 public:
  static const Type kind;
  const Type& type() const override { return kind; }

  CanvasObject(Graphics& graphics, Size pixels, const TextureLayout& layout, float dpi_scale, MipmapMode mipmaps)
      : TextureObject(graphics, pixels, layout, dpi_scale), mipmaps(mipmaps), counted_(graphics, &Tally::canvases) {}

  const MipmapMode mipmaps;

 private:
  Tallied counted_;
};

// Down to one pixel.
int full_levels(Size pixels, const TextureLayout& layout);
// Raises an error for a key of that table, if it is one, that is not among `names`.
void check_settings(const Call& call, int index, const char* what, std::initializer_list<std::string_view> names);

// Reads min, mag and anisotropy, the last two optional, into a sampler.
Sampler read_filter(const Call& call, int index, Sampler sampler);
std::tuple<TextureFilter, TextureFilter, float> filter_of(const Sampler& sampler);
// A field of the table at `index`. Anything but a number, such as false, gives `otherwise`.
double number_setting(const Call& call, int index, const char* name, double otherwise);

}  // namespace coinop::love
