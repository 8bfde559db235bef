#include "gpu/resources.hpp"

#include <algorithm>
#include <array>
#include <atomic>
#include <bit>

#include "core/hash.hpp"
#include "image/bitmap.hpp"

namespace coinop {
namespace {

std::atomic<unsigned> destroyed_resources = 0;

Sampler sampler_for(Sampling sampling) {
  const TextureFilter filter = sampling.smooth ? TextureFilter::linear : TextureFilter::nearest;
  const Wrap wrap = sampling.repeat ? Wrap::repeat : Wrap::clamp;
  return {.min_filter = sampling.mipmaps ? TextureFilter::linear : filter,
          .mag_filter = filter,
          .mipmap_filter = sampling.mipmaps ? TextureFilter::linear : TextureFilter::none,
          .wrap_u = wrap,
          .wrap_v = wrap};
}

TextureLayout layout_for(Size size, Sampling sampling) {
  const auto levels = static_cast<int>(std::bit_width(static_cast<unsigned>(std::max(size.width, size.height))));
  return {.levels = sampling.mipmaps ? levels : 1, .updates_mipmaps = sampling.mipmaps};
}

// Hashes what a Canvas's texture was made with. Recordings hold these hashes, so mipmaps and multisampling count only
// where they are asked for, and the samples count as the game gave them, whatever the GPU has.
Hash hash_of_settings(const Texture& texture) {
  Hash hash;
  hash.add(texture.size,
           std::array{texture.sampler.mag_filter == TextureFilter::linear, texture.sampler.wrap_u == Wrap::repeat});
  if (texture.layout.updates_mipmaps || texture.layout.samples > 0)
    hash.add(texture.layout.updates_mipmaps, texture.layout.samples);
  return hash;
}

}  // namespace

ResourceTally::~ResourceTally() { ++destroyed_resources; }

unsigned ResourceTally::destroyed() { return destroyed_resources; }

Texture::Texture(Bitmap bitmap, Sampling sampling)
    : size(bitmap.size()), layout(layout_for(size, sampling)), sampler(sampler_for(sampling)) {
  replace(std::move(bitmap));
}

Texture::Texture(Size size, Sampling sampling, int samples)
    : size(checked_size(size)), layout(layout_for(size, sampling)), sampler(sampler_for(sampling)) {
  layout.has_stencil = true;
  layout.samples = samples > 1 ? samples : 0;
  content_hash = hash_of_settings(*this).value();
}

Texture::Texture(Size size, const TextureLayout& layout) : size(size), layout(layout) {
  content_hash = Hash().add(size, layout.format, layout.type, layout.slices, layout.levels).value();
}

void Texture::replace(Bitmap pixels) {
  content_hash = hash_of_settings(*this).add(bitmap.emplace(std::move(pixels))).value();
  ++revision;
}

void Texture::patch(const TextureRegion& region, std::vector<Color> texels) {
  content_hash = Hash().add(content_hash, region, texels).value();
  patches.push_back({region, std::move(texels)});
}

}  // namespace coinop
