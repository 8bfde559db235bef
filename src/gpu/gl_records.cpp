#include "gpu/gl_records.hpp"

#include <bit>
#include <cstddef>
#include <utility>

#include "coinop/error.hpp"

namespace coinop {
namespace {

constexpr std::size_t least_half = 1U << 18U;
constexpr std::size_t ample_half = 1U << 24U;

}  // namespace

std::span<const Batch> GlRecords::upload(const DrawList& list) {
  std::size_t bytes = 0;
  for (const Run& run : list.runs()) bytes += run.count * batcher_.copies() * sizeof(Record);
  if (bytes == 0) return {};
  void* memory = map(bytes);
  if (memory == nullptr) throw Error("the graphics card has no room for this frame");
  const auto batches = batcher_.plan(list, static_cast<Record*>(memory));
  glUnmapBuffer(GL_ARRAY_BUFFER);
  return batches;
}

void* GlRecords::map(std::size_t bytes) {
  buffer_.bind(GL_ARRAY_BUFFER);
  // A software renderer has read the records by the time that a draw returns, so it can use the same bytes again.
  const bool is_software = batcher_.copies() > 1;
  if (is_software) start_ = end_ = 0;
  if (end_ + bytes > (start_ < half_ ? half_ : 2 * half_)) turn_to_other_half(bytes);
  start_ = std::exchange(end_, end_ + bytes);
  return glMapBufferRange(GL_ARRAY_BUFFER, static_cast<GLintptr>(start_), static_cast<GLsizeiptr>(bytes),
                          GL_MAP_WRITE_BIT | (is_software ? 0 : GL_MAP_UNSYNCHRONIZED_BIT));
}

void GlRecords::turn_to_other_half(std::size_t bytes) {
  const bool is_busy = other_half_used_ != nullptr && glClientWaitSync(other_half_used_, 0, 0) == GL_TIMEOUT_EXPIRED;
  glDeleteSync(std::exchange(other_half_used_, nullptr));
  if (bytes <= half_ && !is_busy) {
    other_half_used_ = glFenceSync(GL_SYNC_GPU_COMMANDS_COMPLETE, 0);
    end_ = start_ < half_ ? half_ : 0;
    return;
  }
  // The card keeps the old buffer for as long as it needs it.
  half_ = std::max({bytes + bytes / 8, least_half, is_busy && half_ < ample_half ? 2 * half_ : half_});
  half_ -= half_ % sizeof(Record);
  glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(2 * half_), nullptr, GL_STREAM_DRAW);
  end_ = 0;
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
  // The shaders declare an ivec2, and GL leaves the result undefined if the attribute is unsigned.
  glVertexAttribIPointer(4, 2, GL_BYTE, stride, field(offsetof(Record, form)));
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
