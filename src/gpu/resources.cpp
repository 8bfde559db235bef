#include "gpu/resources.hpp"

#include "core/hash.hpp"
#include "image/bitmap.hpp"

namespace coinop {
namespace {

Sampler sampler_for(Sampling sampling) {
  const TextureFilter filter = sampling.smooth ? TextureFilter::linear : TextureFilter::nearest;
  const Wrap wrap = sampling.repeat ? Wrap::repeat : Wrap::clamp;
  return {.min_filter = filter, .mag_filter = filter, .wrap_u = wrap, .wrap_v = wrap};
}

}  // namespace

Texture::Texture(Bitmap bitmap, Sampling sampling) : size(bitmap.size()), sampler(sampler_for(sampling)) {
  replace(std::move(bitmap));
}

Texture::Texture(Size size, Sampling sampling)
    : size(checked_size(size)), layout{.has_stencil = true}, sampler(sampler_for(sampling)) {
  content_hash = Hash().add(size, sampling).value();
}

Texture::Texture(Size size, const TextureLayout& layout) : size(size), layout(layout) {
  content_hash = Hash().add(size, layout.format, layout.type, layout.slices, layout.levels).value();
}

void Texture::replace(Bitmap pixels) {
  const Sampling sampling{.smooth = sampler.min_filter == TextureFilter::linear,
                          .repeat = sampler.wrap_u == Wrap::repeat};
  content_hash = Hash().add(size, sampling, bitmap.emplace(std::move(pixels))).value();
  ++revision;
}

void Texture::patch(const TextureRegion& region, std::vector<Color> texels) {
  content_hash = Hash().add(content_hash, region, texels).value();
  patches.push_back({region, std::move(texels)});
}

}  // namespace coinop
