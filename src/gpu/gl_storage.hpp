#pragma once

#include <epoxy/gl.h>

#include <optional>

#include "coinop/math.hpp"
#include "gpu/texture_layout.hpp"

namespace coinop {

// A unit that no batch uses, so that making a texture unbinds none of theirs.
inline constexpr int spare_unit = 31;

inline GLenum gl_comparison(Comparison comparison) { return GL_NEVER + static_cast<GLenum>(comparison); }

// It is bound as it is made.
class GlFramebuffer {
 public:
  explicit GlFramebuffer(GLenum role = GL_FRAMEBUFFER);
  ~GlFramebuffer() { glDeleteFramebuffers(1, &name_); }
  GlFramebuffer(const GlFramebuffer&) = delete;
  GlFramebuffer& operator=(const GlFramebuffer&) = delete;

  GLuint name() const { return name_; }

 private:
  GLuint name_ = 0;
};

// Has the bound framebuffer draw to its first `count` colour attachments, and read from the first. This is needed for
// a count of 0 too: in OpenGL 3.3, a framebuffer whose draw or read buffer has nothing attached is incomplete.
void use_color_attachments(int count);

// The texels of a texture. Only `bind`, `write` and `attach` leave the bound framebuffer alone.
class GlStorage {
 public:
  GlStorage(Size size, const TextureLayout& layout);
  ~GlStorage() { release(); }
  GlStorage(const GlStorage&) = delete;
  GlStorage& operator=(const GlStorage&) = delete;

  void bind(int unit, const Sampler& sampler);
  // For drawing to. `color` is which of a framebuffer's colours it is, if it holds any.
  void attach(int color, int slice, int level) const;
  // The same with one sample a pixel, to the framebuffer in that role.
  void attach_texture(GLenum role, int color, int slice, int level) const;
  // Brings what was drawn with several samples a pixel into the texture.
  void resolve() const;
  // Colour to zero, depth to 1 and stencil to 0.
  void clear() const;
  void write(const TexturePart& part, const void* texels) const;
  void read(const TexturePart& part, void* texels) const;
  void make_mipmaps() const;

 private:
  void allocate(int level) const;
  void bind_spare() const;
  void release() const;
  GLenum attachment(int color) const;

  Size size_;
  TextureLayout layout_;
  GLenum target_;
  GLuint texture_ = 0;       // if it is readable
  GLuint renderbuffer_ = 0;  // if it is not, or has several samples
  std::optional<Sampler> sampler_;
};

}  // namespace coinop
