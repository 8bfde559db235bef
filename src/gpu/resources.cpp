#include "gpu/resources.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>

#include "coinop/error.hpp"
#include "coinop/shader.hpp"
#include "core/hash.hpp"
#include "core/strings.hpp"
#include "image/bitmap.hpp"

namespace coinop {
namespace {

std::uint64_t hash_of(const Texture& texture) {
  Hash hash;
  hash.add(texture.size, texture.sampling);
  if (texture.bitmap) hash.add(*texture.bitmap);
  return hash.value();
}

Sampler sampler_for(Sampling sampling) {
  const Filter filter = sampling.smooth ? Filter::linear : Filter::nearest;
  const Wrap wrap = sampling.repeat ? Wrap::repeat : Wrap::clamp;
  return {.shrink = filter, .grow = filter, .across = wrap, .down = wrap};
}

}  // namespace

Texture::Texture(Size size, Sampling sampling)
    : size(checked_size(size)), sampling(sampling), sampler(sampler_for(sampling)) {
  content_hash = hash_of(*this);
}

Texture::Texture(Bitmap bitmap, Sampling sampling)
    : size(bitmap.size()), sampling(sampling), bitmap(std::move(bitmap)), sampler(sampler_for(sampling)) {
  content_hash = hash_of(*this);
}

Texture::Texture(Size size, const TextureLayout& layout) : size(size), layout(layout) {
  content_hash = Hash().add(size, layout.format, layout.shape, layout.slices, layout.levels).value();
}

Image::Image(Bitmap bitmap, Sampling sampling)
    : texture_(std::make_shared<Texture>(std::move(bitmap), sampling)), area_(Rect::at({}, texture_->size.vec())) {}

std::vector<Image> Image::cells(Size cell) const {
  if (cell.width < 1 || cell.height < 1) throw Error("a cell must be at least 1 by 1 pixels");
  std::vector<Image> parts;
  for (int y = 0; y + cell.height <= static_cast<int>(area_.height); y += cell.height) {
    for (int x = 0; x + cell.width <= static_cast<int>(area_.width); x += cell.width) {
      parts.push_back(part(Rect::at(Size{x, y}.vec(), cell.vec())));
    }
  }
  return parts;
}

void Image::replace(Bitmap bitmap) {
  if (!texture_->bitmap) throw Error("a target's pixels cannot be replaced; draw to it instead");
  if (bitmap.size() != texture_->size) {
    throw Error(fmt::format("the new pixels are {} by {}, but the image is {} by {}", bitmap.size().width,
                            bitmap.size().height, texture_->size.width, texture_->size.height));
  }
  texture_->bitmap = std::move(bitmap);
  texture_->content_hash = hash_of(*texture_);
  ++texture_->revision;
}

Mesh::Mesh(std::vector<Vertex> vertices, std::vector<std::uint32_t> indices) : data_(std::make_shared<MeshData>()) {
  if (indices.empty()) {
    indices.resize(vertices.size());
    std::iota(indices.begin(), indices.end(), 0);
  }
  if (indices.size() % 3 != 0) throw Error(fmt::format("{} corners do not make whole triangles", indices.size()));
  if (!indices.empty() && std::ranges::max(indices) >= vertices.size()) {
    throw Error(fmt::format("index {} is past the mesh's {} vertices", std::ranges::max(indices), vertices.size()));
  }
  data_->content_hash = Hash().add(vertices, indices).value();
  data_->vertices = std::move(vertices);
  data_->indices = std::move(indices);
}

Shader::Shader(std::string_view source, std::string file) : source_(std::make_shared<ShaderSource>()) {
  // One kind of line end, so that the hash does not depend on how the file was saved.
  char previous = 0;
  for (const char letter : plain_text(source, file)) {
    if (letter != '\n' || previous != '\r') source_->code += letter == '\r' ? '\n' : letter;
    previous = letter;
  }
  source_->file = std::move(file);
  source_->content_hash = Hash().add(source_->code).value();
}

Uniform::Uniform(std::string_view name, Color value) : name_(name), few_count_(4) {
  std::ranges::transform(std::array{value.r, value.g, value.b, value.a}, few_.begin(),
                         [](std::uint8_t channel) { return static_cast<float>(channel) / 255; });
}

}  // namespace coinop
