#pragma once

#include <list>
#include <span>

#include "gpu/gl_program.hpp"
#include "gpu/gl_records.hpp"
#include "gpu/gl_stages.hpp"

namespace coinop {

// The part of the renderer that draws batches with a pipeline.
class GlPipelines {
 public:
  explicit GlPipelines(GlRecords& records);
  ~GlPipelines() { glDeleteVertexArrays(1, &vertices_); }
  GlPipelines(const GlPipelines&) = delete;
  GlPipelines& operator=(const GlPipelines&) = delete;

  // `textures` are the list's, by index.
  void submit(const DrawList& list, const Batch& batch, std::span<GlTexture* const> textures);
  // Completes the attachments last drawn to, and leaves GL as other batches expect it.
  void finish();
  void sweep();

  GlCache<ShaderSource, GlStages> programs;

 private:
  struct Seat {
    const Texture* texture = nullptr;
    std::uint16_t slice = 0;
    std::uint16_t level = 0;

    friend bool operator==(const Seat&, const Seat&) = default;
  };
  // The colours, then the depth and stencil.
  using Seats = std::array<Seat, max_color_targets + 1>;
  struct Framebuffer {
    Seats seats{};
    std::vector<std::weak_ptr<Texture>> textures{};
    Size pixels{};
    bool rows_run_up = false;
    GlFramebuffer object = GlFramebuffer();
  };

  void attach(const Attachments& attachments);
  void assemble(Framebuffer& framebuffer) const;
  void bind_texture(int unit, std::uint16_t texture) const;
  void use_program(const Batch& batch, const Transform& projection, const Geometry* geometry);
  void draw(const Geometry& geometry);

  GlRecords& records_;
  GlPrograms built_in_;
  GlCache<BufferData, GlBufferData> buffers_;
  GLuint vertices_ = 0;
  std::list<Framebuffer> framebuffers_;  // the last used is first

  // These hold from a submit to the next finish.
  const DrawList* list_ = nullptr;
  std::span<GlTexture* const> textures_;
  const Framebuffer* framebuffer_ = nullptr;
  Attachments attached_;
  const Pipeline::Modes* applied_ = nullptr;
  const UniformValue* uniforms_set_ = nullptr;
};

}  // namespace coinop
