#include "gpu/gl_objects.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <utility>

#include "image/bitmap.hpp"

namespace coinop {
namespace {

constexpr GLuint record_attributes = 5;

}  // namespace

GlTexture::Target::Target(const GlStorage& colors, Size size)
    : stencil(size, {.format = TexelFormat::depth24stencil8, .is_readable = false}) {
  colors.attach(0, 0, 0);
  stencil.attach(0, 0, 0);
  colors.clear();
}

GlTexture::GlTexture(const Texture& texture) : storage_(texture.size, texture.layout.value_or(TextureLayout{})) {
  if (!texture.layout && !texture.bitmap) target_.emplace(storage_, texture.size);
}

void GlTexture::bind(int unit, const Texture& texture) {
  storage_.bind(unit, texture.sampler);
  if (!texture.bitmap || std::exchange(revision_, texture.revision) == texture.revision) return;
  // A few rows at a time, so that an image that is replaced in play costs no allocation.
  std::array<Color, Bitmap::max_side> pixels;
  const auto [width, height] = texture.size;
  const int step = Bitmap::max_side / width;
  for (int top = 0; top < height; top += step) {
    const int rows = std::min(step, height - top);
    const std::span part(texture.bitmap->begin() + std::ptrdiff_t{top} * width, static_cast<std::size_t>(rows) * width);
    std::ranges::transform(part, pixels.begin(), premultiplied);
    storage_.write({0, top, width, rows}, pixels.data());
  }
}

void GlBufferData::bind(GLenum role, const BufferData& data) {
  buffer_.bind(role);
  if (revision_ == data.revision) return;
  glBufferData(role, static_cast<GLsizeiptr>(data.bytes.size()), data.bytes.data(),
               revision_ == 0 ? GL_STATIC_DRAW : GL_DYNAMIC_DRAW);
  revision_ = data.revision;
}

GlVertexArray::GlVertexArray(GLuint divisor) {
  glGenVertexArrays(1, &name_);
  glBindVertexArray(name_);
  for (GLuint attribute = 0; attribute < record_attributes; ++attribute) {
    glEnableVertexAttribArray(attribute);
    glVertexAttribDivisor(attribute, divisor);
  }
}

GlVertexArray::GlVertexArray(const MeshData& mesh) : GlVertexArray(1) {
  const auto fill = [](const GlBuffer& buffer, GLenum role, auto items) {
    buffer.bind(role);
    glBufferData(role, static_cast<GLsizeiptr>(items.size_bytes()), items.data(), GL_STATIC_DRAW);
  };
  fill(vertices_, GL_ARRAY_BUFFER, std::span(mesh.vertices));
  fill(indices_, GL_ELEMENT_ARRAY_BUFFER, std::span(mesh.indices));
  index_count_ = static_cast<GLsizei>(mesh.indices.size());
  glEnableVertexAttribArray(5);
  glVertexAttribPointer(5, 4, GL_FLOAT, GL_FALSE, sizeof(Vertex), buffer_offset(offsetof(Vertex, position)));
  glEnableVertexAttribArray(6);
  glVertexAttribPointer(6, 4, GL_UNSIGNED_BYTE, GL_TRUE, sizeof(Vertex), buffer_offset(offsetof(Vertex, color)));
}

}  // namespace coinop
