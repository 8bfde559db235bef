// The way that records take to the graphics card.
#pragma once

#include <span>

#include "draw/batcher.hpp"
#include "gpu/gl_objects.hpp"

namespace coinop {

class GlRecords {
 public:
  explicit GlRecords(bool is_for_software) : batcher_(is_for_software) {}
  ~GlRecords() { glDeleteSync(other_half_used_); }
  GlRecords(const GlRecords&) = delete;
  GlRecords& operator=(const GlRecords&) = delete;

  // The batches are valid until the next upload.
  std::span<const Batch> upload(const DrawList& list);
  void draw_quads(const Batch& batch);
  void draw_meshes(const Batch& batch, const GlVertexArray& mesh) const;

 private:
  // Of quads. With 1, each instance takes a record; with 0, each vertex takes one of its copies.
  GLuint divisor() const { return batcher_.copies() == 1 ? 1 : 0; }
  void point_at(const Batch& batch, GLuint divisor) const;
  void* map(std::size_t bytes);
  void turn_to_other_half(std::size_t bytes);
  void index_corners(std::size_t quads);

  Batcher batcher_;
  GlBuffer buffer_;
  // In bytes. Uploads follow one another through each half of the buffer in turn, so none waits for the card.
  std::size_t half_ = 0;
  std::size_t start_ = 0;
  std::size_t end_ = 0;
  GLsync other_half_used_ = nullptr;
  GlVertexArray quads_{divisor()};
  GlBuffer corners_;
  std::size_t indexed_quads_ = 0;
};

}  // namespace coinop
