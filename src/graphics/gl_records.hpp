// The way that records take to the graphics card.
#pragma once

#include <span>

#include "graphics/batcher.hpp"
#include "graphics/gl_objects.hpp"

namespace coinop {

class GlRecords {
 public:
  explicit GlRecords(bool is_for_software) : batcher_(is_for_software) {}

  // The batches are valid until the next upload.
  std::span<const Batch> upload(const DrawList& list);
  void draw_quads(const Batch& batch);
  void draw_meshes(const Batch& batch, const GlVertexArray& mesh) const;

 private:
  // Of quads. With 1, each instance takes a record; with 0, each vertex takes one of its copies.
  GLuint divisor() const { return batcher_.copies() == 1 ? 1 : 0; }
  void point_at(const Batch& batch, GLuint divisor) const;
  void index_corners(std::size_t quads);

  Batcher batcher_;
  GlBuffer buffer_;
  // In bytes. Uploads follow one another through the buffer, so none waits for the card to finish with the last.
  std::size_t capacity_ = 0;
  std::size_t start_ = 0;
  std::size_t end_ = 0;
  GlVertexArray quads_{divisor()};
  GlBuffer corners_;
  std::size_t indexed_quads_ = 0;
};

}  // namespace coinop
