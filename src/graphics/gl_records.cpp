#include "graphics/gl_records.hpp"

#include <bit>
#include <cstddef>

#include "coinop/error.hpp"

namespace coinop {
namespace {

constexpr std::size_t least_buffer_bytes = 1U << 18U;

}  // namespace

std::span<const Batch> GlRecords::upload(const DrawList& list) {
  std::size_t bytes = 0;
  for (const Run& run : list.runs()) bytes += run.count * batcher_.copies() * sizeof(Record);
  if (bytes == 0) return {};
  buffer_.bind(GL_ARRAY_BUFFER);
  if (bytes > capacity_) {
    capacity_ = std::max(bytes + bytes / 4, least_buffer_bytes);
    glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(capacity_), nullptr, GL_STREAM_DRAW);
    end_ = 0;
  }
  const bool starts_again = end_ + bytes > capacity_;
  start_ = starts_again ? 0 : end_;
  end_ = start_ + bytes;
  void* memory =
      glMapBufferRange(GL_ARRAY_BUFFER, static_cast<GLintptr>(start_), static_cast<GLsizeiptr>(bytes),
                       GL_MAP_WRITE_BIT | (starts_again ? GL_MAP_INVALIDATE_BUFFER_BIT : GL_MAP_UNSYNCHRONIZED_BIT));
  if (memory == nullptr) throw Error("the graphics card has no room for this frame");
  const auto batches = batcher_.plan(list, static_cast<Record*>(memory));
  glUnmapBuffer(GL_ARRAY_BUFFER);
  return batches;
}

// OpenGL 3.3 has no base instance, so the attributes move to the batch.
void GlRecords::point_at(const Batch& batch, GLuint divisor) const {
  buffer_.bind(GL_ARRAY_BUFFER);
  const std::size_t whole = batcher_.copies() * sizeof(Record);
  const auto stride = static_cast<GLsizei>(divisor == 0 ? sizeof(Record) : whole);
  const auto field = [&](std::size_t offset) { return buffer_offset(start_ + batch.first * whole + offset); };
  glVertexAttribPointer(0, 4, GL_FLOAT, GL_FALSE, stride, field(offsetof(Record, points)));
  glVertexAttribPointer(1, 4, GL_FLOAT, GL_FALSE, stride, field(offsetof(Record, points) + 2 * sizeof(Vec2)));
  glVertexAttribPointer(2, 4, GL_FLOAT, GL_FALSE, stride, field(offsetof(Record, source)));
  glVertexAttribPointer(3, 4, GL_UNSIGNED_BYTE, GL_TRUE, stride, field(offsetof(Record, color)));
  glVertexAttribIPointer(4, 2, GL_UNSIGNED_BYTE, stride, field(offsetof(Record, form)));
}

void GlRecords::index_corners(std::size_t quads) {
  if (quads <= indexed_quads_) return;
  indexed_quads_ = std::bit_ceil(quads);
  std::vector<std::uint32_t> indices;
  for (std::uint32_t first = 0; first < 4 * indexed_quads_; first += 4)
    indices.insert(indices.end(), {first, first + 1, first + 2, first + 2, first + 1, first + 3});
  corners_.bind(GL_ELEMENT_ARRAY_BUFFER);
  glBufferData(GL_ELEMENT_ARRAY_BUFFER, static_cast<GLsizeiptr>(std::span(indices).size_bytes()), indices.data(),
               GL_STATIC_DRAW);
}

void GlRecords::draw_quads(const Batch& batch) {
  quads_.bind();
  point_at(batch, divisor());
  if (divisor() == 1) return glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, static_cast<GLsizei>(batch.count));
  index_corners(batch.count);
  glDrawRangeElements(GL_TRIANGLES, 0, static_cast<GLuint>(4 * batch.count - 1), static_cast<GLsizei>(6 * batch.count),
                      GL_UNSIGNED_INT, nullptr);
}

void GlRecords::draw_meshes(const Batch& batch, const GlVertexArray& mesh) const {
  mesh.bind();
  point_at(batch, 1);
  glDrawElementsInstanced(GL_TRIANGLES, mesh.index_count(), GL_UNSIGNED_INT, nullptr,
                          static_cast<GLsizei>(batch.count));
}

}  // namespace coinop
