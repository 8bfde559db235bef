#include "gpu/gl_storage.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "coinop/error.hpp"
#include "gpu/pipeline.hpp"

namespace coinop {
namespace {

struct GlFormat {
  GLenum stored;
  GLenum channels;
  GLenum type;
  std::size_t bytes;                // of a texel, or of a block
  const char* extension = nullptr;  // if OpenGL 3.3 does not promise it
};

const GlFormat& gl_format(TexelFormat format) {
  static constexpr const char* s3tc = "GL_EXT_texture_compression_s3tc";
  static constexpr const char* bptc = "GL_ARB_texture_compression_bptc";
  static constexpr std::array<GlFormat, 34> formats{{
      {GL_R8, GL_RED, GL_UNSIGNED_BYTE, 1},
      {GL_RG8, GL_RG, GL_UNSIGNED_BYTE, 2},
      {GL_RGBA8, GL_RGBA, GL_UNSIGNED_BYTE, 4},
      {GL_SRGB8_ALPHA8, GL_RGBA, GL_UNSIGNED_BYTE, 4},
      {GL_R16, GL_RED, GL_UNSIGNED_SHORT, 2},
      {GL_RG16, GL_RG, GL_UNSIGNED_SHORT, 4},
      {GL_RGBA16, GL_RGBA, GL_UNSIGNED_SHORT, 8},
      {GL_R16F, GL_RED, GL_HALF_FLOAT, 2},
      {GL_RG16F, GL_RG, GL_HALF_FLOAT, 4},
      {GL_RGBA16F, GL_RGBA, GL_HALF_FLOAT, 8},
      {GL_R32F, GL_RED, GL_FLOAT, 4},
      {GL_RG32F, GL_RG, GL_FLOAT, 8},
      {GL_RGBA32F, GL_RGBA, GL_FLOAT, 16},
      {GL_RGBA4, GL_RGBA, GL_UNSIGNED_SHORT_4_4_4_4, 2},
      {GL_RGB5_A1, GL_RGBA, GL_UNSIGNED_SHORT_5_5_5_1, 2},
      {GL_RGB565, GL_RGB, GL_UNSIGNED_SHORT_5_6_5, 2},
      {GL_RGB10_A2, GL_RGBA, GL_UNSIGNED_INT_2_10_10_10_REV, 4},
      {GL_R11F_G11F_B10F, GL_RGB, GL_UNSIGNED_INT_10F_11F_11F_REV, 4},
      {GL_COMPRESSED_RGBA_S3TC_DXT1_EXT, GL_RGBA, GL_UNSIGNED_BYTE, 8, s3tc},
      {GL_COMPRESSED_RGBA_S3TC_DXT3_EXT, GL_RGBA, GL_UNSIGNED_BYTE, 16, s3tc},
      {GL_COMPRESSED_RGBA_S3TC_DXT5_EXT, GL_RGBA, GL_UNSIGNED_BYTE, 16, s3tc},
      {GL_COMPRESSED_RED_RGTC1, GL_RED, GL_UNSIGNED_BYTE, 8},
      {GL_COMPRESSED_SIGNED_RED_RGTC1, GL_RED, GL_BYTE, 8},
      {GL_COMPRESSED_RG_RGTC2, GL_RG, GL_UNSIGNED_BYTE, 16},
      {GL_COMPRESSED_SIGNED_RG_RGTC2, GL_RG, GL_BYTE, 16},
      {GL_COMPRESSED_RGB_BPTC_UNSIGNED_FLOAT, GL_RGB, GL_FLOAT, 16, bptc},
      {GL_COMPRESSED_RGB_BPTC_SIGNED_FLOAT, GL_RGB, GL_FLOAT, 16, bptc},
      {GL_COMPRESSED_RGBA_BPTC_UNORM, GL_RGBA, GL_UNSIGNED_BYTE, 16, bptc},
      {GL_STENCIL_INDEX8, GL_STENCIL_INDEX, GL_UNSIGNED_BYTE, 1},
      {GL_DEPTH_COMPONENT16, GL_DEPTH_COMPONENT, GL_UNSIGNED_SHORT, 2},
      {GL_DEPTH_COMPONENT24, GL_DEPTH_COMPONENT, GL_UNSIGNED_INT, 4},
      {GL_DEPTH_COMPONENT32F, GL_DEPTH_COMPONENT, GL_FLOAT, 4},
      {GL_DEPTH24_STENCIL8, GL_DEPTH_STENCIL, GL_UNSIGNED_INT_24_8, 4},
      {GL_DEPTH32F_STENCIL8, GL_DEPTH_STENCIL, GL_FLOAT_32_UNSIGNED_INT_24_8_REV, 8},
  }};
  return formats.at(static_cast<std::size_t>(format));
}

GLenum stored_format(const TextureLayout& layout) {
  const GLenum plain = gl_format(layout.format).stored;
  // OpenGL 3.3 itself has only the nearest thing to this format.
  if (plain == GL_RGB565 && !epoxy_has_gl_extension("GL_ARB_ES2_compatibility")) return GL_RGB5;
  switch (layout.is_srgb ? plain : GL_NONE) {
    case GL_RGBA8: return GL_SRGB8_ALPHA8;
    case GL_COMPRESSED_RGBA_S3TC_DXT1_EXT: return GL_COMPRESSED_SRGB_ALPHA_S3TC_DXT1_EXT;
    case GL_COMPRESSED_RGBA_S3TC_DXT3_EXT: return GL_COMPRESSED_SRGB_ALPHA_S3TC_DXT3_EXT;
    case GL_COMPRESSED_RGBA_S3TC_DXT5_EXT: return GL_COMPRESSED_SRGB_ALPHA_S3TC_DXT5_EXT;
    case GL_COMPRESSED_RGBA_BPTC_UNORM: return GL_COMPRESSED_SRGB_ALPHA_BPTC_UNORM;
    default: return plain;
  }
}

GLenum gl_target(TextureShape shape) {
  constexpr std::array<GLenum, 4> targets{GL_TEXTURE_2D, GL_TEXTURE_2D_ARRAY, GL_TEXTURE_CUBE_MAP, GL_TEXTURE_3D};
  return targets.at(static_cast<std::size_t>(shape));
}

GLint gl_wrap(Wrap wrap) {
  constexpr std::array<GLint, 4> wraps{GL_CLAMP_TO_EDGE, GL_CLAMP_TO_BORDER, GL_REPEAT, GL_MIRRORED_REPEAT};
  return wraps.at(static_cast<std::size_t>(wrap));
}

GLint gl_filter(Filter within, Filter between) {
  const bool is_sharp = within == Filter::nearest;
  if (between == Filter::nearest) return is_sharp ? GL_NEAREST_MIPMAP_NEAREST : GL_LINEAR_MIPMAP_NEAREST;
  if (between == Filter::linear) return is_sharp ? GL_NEAREST_MIPMAP_LINEAR : GL_LINEAR_MIPMAP_LINEAR;
  return is_sharp ? GL_NEAREST : GL_LINEAR;
}

}  // namespace

std::size_t texel_bytes(TexelFormat format, int width, int height) {
  const auto units = [format](std::size_t side) { return is_compressed(format) ? (side + 3) / 4 : side; };
  return gl_format(format).bytes * units(width) * units(height);
}

bool is_supported(TexelFormat format) {
  const char* extension = gl_format(format).extension;
  return extension == nullptr || epoxy_has_gl_extension(extension);
}

GlFramebuffer::GlFramebuffer(GLenum role) {
  glGenFramebuffers(1, &name_);
  glBindFramebuffer(role, name_);
}

void use_color_attachments(int count) {
  std::array<GLenum, max_color_targets> buffers{GL_NONE};
  for (int index = 0; index < count; ++index) buffers.at(index) = GL_COLOR_ATTACHMENT0 + index;
  glDrawBuffers(std::max(count, 1), buffers.data());
  glReadBuffer(buffers.front());
}

GlStorage::GlStorage(Size size, const TextureLayout& layout)
    : size_(size), layout_(layout), target_(gl_target(layout.shape)) {
  if (layout.is_window) return;
  if (layout.is_readable) {
    glGenTextures(1, &texture_);
    bind_spare();
    for (int level = 0; level < layout.levels; ++level) allocate(level);
    glTexParameteri(target_, GL_TEXTURE_MAX_LEVEL, layout.levels - 1);
  }
  if (!layout.is_readable || layout.samples > 1) {
    glGenRenderbuffers(1, &renderbuffer_);
    glBindRenderbuffer(GL_RENDERBUFFER, renderbuffer_);
    glRenderbufferStorageMultisample(GL_RENDERBUFFER, layout.samples, stored_format(layout), size.width, size.height);
  }
  if (glGetError() == GL_NO_ERROR) return;
  release();
  throw Error(fmt::format("the graphics card cannot hold this texture of {} by {} pixels", size.width, size.height));
}

void GlStorage::allocate(int level) const {
  const auto& [plain, channels, type, bytes, extension] = gl_format(layout_.format);
  const GLenum stored = stored_format(layout_);
  const auto format = static_cast<GLint>(stored);
  const int width = level_side(size_.width, level);
  const int height = level_side(size_.height, level);
  if (layout_.shape == TextureShape::array || layout_.shape == TextureShape::volume) {
    return glTexImage3D(target_, level, format, width, height, layout_.slices_at(level), 0, channels, type, nullptr);
  }
  const GLenum first = layout_.shape == TextureShape::cube ? GL_TEXTURE_CUBE_MAP_POSITIVE_X : target_;
  for (int face = 0; face < layout_.slices; ++face) {
    glTexImage2D(first + face, level, format, width, height, 0, channels, type, nullptr);
  }
}

void GlStorage::release() const {
  glDeleteRenderbuffers(1, &renderbuffer_);
  glDeleteTextures(1, &texture_);
}

void GlStorage::bind_spare() const {
  glActiveTexture(GL_TEXTURE0 + spare_unit);
  glBindTexture(target_, texture_);
}

void GlStorage::bind(int unit, const Sampler& sampler) {
  glActiveTexture(GL_TEXTURE0 + unit);
  glBindTexture(target_, texture_);
  if (sampler_ == sampler) return;
  sampler_ = sampler;
  glTexParameteri(target_, GL_TEXTURE_MIN_FILTER, gl_filter(sampler.shrink, sampler.between_levels));
  glTexParameteri(target_, GL_TEXTURE_MAG_FILTER, gl_filter(sampler.grow, Filter::none));
  glTexParameteri(target_, GL_TEXTURE_WRAP_S, gl_wrap(sampler.across));
  glTexParameteri(target_, GL_TEXTURE_WRAP_T, gl_wrap(sampler.down));
  glTexParameteri(target_, GL_TEXTURE_WRAP_R, gl_wrap(sampler.through));
  glTexParameterf(target_, GL_TEXTURE_LOD_BIAS, -sampler.sharpness);
  glTexParameteri(target_, GL_TEXTURE_COMPARE_MODE, sampler.compares_depth ? GL_COMPARE_REF_TO_TEXTURE : GL_NONE);
  glTexParameteri(target_, GL_TEXTURE_COMPARE_FUNC, static_cast<GLint>(gl_comparison(sampler.comparison)));
  static const bool has_anisotropy = epoxy_has_gl_extension("GL_EXT_texture_filter_anisotropic");
  if (has_anisotropy) glTexParameterf(target_, GL_TEXTURE_MAX_ANISOTROPY_EXT, sampler.anisotropy);
}

GLenum GlStorage::attachment(int color) const {
  if (holds_color(layout_.format)) return GL_COLOR_ATTACHMENT0 + color;
  if (!holds_stencil(layout_.format)) return GL_DEPTH_ATTACHMENT;
  return holds_depth(layout_.format) ? GL_DEPTH_STENCIL_ATTACHMENT : GL_STENCIL_ATTACHMENT;
}

void GlStorage::attach_texture(GLenum role, int color, int slice, int level) const {
  if (layout_.shape == TextureShape::flat) {
    glFramebufferTexture2D(role, attachment(color), target_, texture_, level);
  } else if (layout_.shape == TextureShape::cube) {
    glFramebufferTexture2D(role, attachment(color), GL_TEXTURE_CUBE_MAP_POSITIVE_X + slice, texture_, level);
  } else {
    glFramebufferTextureLayer(role, attachment(color), texture_, level, slice);
  }
}

void GlStorage::attach(int color, int slice, int level) const {
  if (renderbuffer_ == 0) return attach_texture(GL_FRAMEBUFFER, color, slice, level);
  glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment(color), GL_RENDERBUFFER, renderbuffer_);
}

void GlStorage::resolve() const {
  if (renderbuffer_ == 0 || texture_ == 0) return;
  const int colors = holds_color(layout_.format) ? 1 : 0;
  const GlFramebuffer from;
  attach(0, 0, 0);
  use_color_attachments(colors);
  const GlFramebuffer to;
  attach_texture(GL_FRAMEBUFFER, 0, 0, 0);
  use_color_attachments(colors);
  glBindFramebuffer(GL_READ_FRAMEBUFFER, from.name());
  glDisable(GL_SCISSOR_TEST);
  glBlitFramebuffer(0, 0, size_.width, size_.height, 0, 0, size_.width, size_.height,
                    colors > 0 ? GL_COLOR_BUFFER_BIT : GL_DEPTH_BUFFER_BIT, GL_NEAREST);
}

void GlStorage::clear() const {
  if (is_compressed(layout_.format) || layout_.is_window) return;
  {
    const GlFramebuffer framebuffer;
    use_color_attachments(holds_color(layout_.format) ? 1 : 0);
    glDisable(GL_SCISSOR_TEST);
    glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
    glStencilMask(0xFF);
    glClearColor(0, 0, 0, 0);
    for (int level = 0; level < layout_.levels; ++level) {
      for (int slice = 0; slice < layout_.slices_at(level); ++slice) {
        attach(0, slice, level);
        if (glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE)
          throw Error("the graphics card cannot draw to a texture of this format");
        glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
      }
    }
  }
  resolve();
}

void GlStorage::write(const TexturePart& part, const void* texels) const {
  const GlFormat& format = gl_format(layout_.format);
  bind_spare();
  glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
  const auto& [x, y, width, height, slice, level] = part;
  const bool is_deep = layout_.shape == TextureShape::array || layout_.shape == TextureShape::volume;
  const GLenum face = layout_.shape == TextureShape::cube ? GL_TEXTURE_CUBE_MAP_POSITIVE_X + slice : target_;
  if (is_compressed(layout_.format)) {
    const auto bytes = static_cast<GLsizei>(texel_bytes(layout_.format, width, height));
    if (!is_deep)
      return glCompressedTexSubImage2D(face, level, x, y, width, height, stored_format(layout_), bytes, texels);
    return glCompressedTexSubImage3D(face, level, x, y, slice, width, height, 1, stored_format(layout_), bytes, texels);
  }
  if (!is_deep) return glTexSubImage2D(face, level, x, y, width, height, format.channels, format.type, texels);
  glTexSubImage3D(face, level, x, y, slice, width, height, 1, format.channels, format.type, texels);
}

void GlStorage::read(const TexturePart& part, void* texels) const {
  const GlFormat& format = gl_format(layout_.format);
  const GlFramebuffer framebuffer;
  use_color_attachments(holds_color(layout_.format) ? 1 : 0);
  layout_.is_window ? glBindFramebuffer(GL_FRAMEBUFFER, 0) : attach_texture(GL_FRAMEBUFFER, 0, part.slice, part.level);
  glPixelStorei(GL_PACK_ALIGNMENT, 1);
  glReadPixels(part.x, part.y, part.width, part.height, format.channels, format.type, texels);
}

void GlStorage::make_mipmaps() const {
  bind_spare();
  glGenerateMipmap(target_);
}

}  // namespace coinop
