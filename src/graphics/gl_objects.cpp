#include "graphics/gl_objects.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cstddef>

#include "coinop/error.hpp"
#include "graphics/bitmap.hpp"

namespace coinop {
namespace {

constexpr GLuint record_attributes = 5;

}  // namespace

StageReport attach_stage(GLuint program, GLenum stage, const std::string& code) {
  const GLuint shader = glCreateShader(stage);
  const char* text = code.c_str();
  glShaderSource(shader, 1, &text, nullptr);
  glCompileShader(shader);
  GLint compiled = 0;
  glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
  std::array<char, 4096> log{};
  glGetShaderInfoLog(shader, log.size(), nullptr, log.data());
  glAttachShader(program, shader);
  glDeleteShader(shader);
  return {compiled != GL_FALSE, log.data()};
}

GlTexture::GlTexture(const Texture& texture) {
  if (texture.layout) {
    storage_ = std::make_unique<GlStorage>(texture.size, *texture.layout);
    return;
  }
  glActiveTexture(GL_TEXTURE0 + spare_unit);
  glGenTextures(1, &name_);
  glBindTexture(GL_TEXTURE_2D, name_);
  for (const GLenum filter : {GL_TEXTURE_MIN_FILTER, GL_TEXTURE_MAG_FILTER}) {
    glTexParameteri(GL_TEXTURE_2D, filter, texture.sampling.smooth ? GL_LINEAR : GL_NEAREST);
  }
  for (const GLenum axis : {GL_TEXTURE_WRAP_S, GL_TEXTURE_WRAP_T}) {
    glTexParameteri(GL_TEXTURE_2D, axis, texture.sampling.repeat ? GL_REPEAT : GL_CLAMP_TO_EDGE);
  }
  glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, texture.size.width, texture.size.height, 0, GL_RGBA, GL_UNSIGNED_BYTE,
               nullptr);
  if (!texture.bitmap) make_framebuffer(texture.size);
  if (glGetError() != GL_NO_ERROR) {
    throw Error(fmt::format("the graphics card cannot hold a picture of {} by {} pixels", texture.size.width,
                            texture.size.height));
  }
}

GlTexture::~GlTexture() {
  glDeleteFramebuffers(1, &framebuffer_);
  glDeleteRenderbuffers(1, &stencil_);
  glDeleteTextures(1, &name_);
}

void GlTexture::make_framebuffer(Size size) {
  glGenRenderbuffers(1, &stencil_);
  glBindRenderbuffer(GL_RENDERBUFFER, stencil_);
  glRenderbufferStorage(GL_RENDERBUFFER, GL_DEPTH24_STENCIL8, size.width, size.height);
  glGenFramebuffers(1, &framebuffer_);
  glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_);
  glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, name_, 0);
  glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_DEPTH_STENCIL_ATTACHMENT, GL_RENDERBUFFER, stencil_);
  glDisable(GL_SCISSOR_TEST);
  glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
  glClearColor(0, 0, 0, 0);
  glClear(GL_COLOR_BUFFER_BIT);
}

void GlTexture::bind(int unit, const Texture& texture) {
  if (storage_) return storage_->bind(unit, texture.sampler);
  glActiveTexture(GL_TEXTURE0 + unit);
  glBindTexture(GL_TEXTURE_2D, name_);
  if (!texture.bitmap || revision_ == texture.revision) return;
  Bitmap pixels = *texture.bitmap;
  std::ranges::transform(pixels, pixels.begin(), premultiplied);
  glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, texture.size.width, texture.size.height, GL_RGBA, GL_UNSIGNED_BYTE,
                  pixels.begin());
  revision_ = texture.revision;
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
