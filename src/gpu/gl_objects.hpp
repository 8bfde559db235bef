// The graphics card's copies of resources.
#pragma once

#include <epoxy/gl.h>

#include <bit>
#include <memory>
#include <optional>
#include <span>
#include <unordered_map>

#include "gpu/gl_storage.hpp"
#include "gpu/resources.hpp"

namespace coinop {

// GL takes an offset into the bound buffer in the guise of a pointer.
inline const void* buffer_offset(std::size_t bytes) { return std::bit_cast<const void*>(bytes); }

// Mesa's glClearBuffer misses the colour of a window that is a pbuffer.
inline void clear_all_colors(std::span<const float> channels) {
  glClearColor(channels[0], channels[1], channels[2], channels[3]);
  glClear(GL_COLOR_BUFFER_BIT);
}

class GlTexture {
 public:
  explicit GlTexture(const Texture& texture);

  // To a texture unit, with its newest pixels.
  void bind(int unit, const Texture& texture);
  // Of a target.
  GLuint framebuffer() const { return target_ ? target_->framebuffer.name() : 0; }
  const GlStorage& stored() const { return storage_; }

 private:
  struct Target {
    Target(const GlStorage& colors, Size size);

    GlStorage stencil;
    GlFramebuffer framebuffer;
  };

  GlStorage storage_;
  std::optional<Target> target_;
  std::uint64_t revision_ = 0;
};

class GlBuffer {
 public:
  GlBuffer() { glGenBuffers(1, &name_); }
  ~GlBuffer() { glDeleteBuffers(1, &name_); }
  GlBuffer(const GlBuffer&) = delete;
  GlBuffer& operator=(const GlBuffer&) = delete;

  void bind(GLenum role) const { glBindBuffer(role, name_); }

 private:
  GLuint name_ = 0;
};

class GlBufferData {
 public:
  explicit GlBufferData(const BufferData& /*data*/) {}

  // With its newest bytes.
  void bind(GLenum role, const BufferData& data);

 private:
  GlBuffer buffer_;
  std::uint64_t revision_ = 0;
};

// Feeds records to the vertex shader.
class GlVertexArray {
 public:
  // For quads, which need no vertices.
  explicit GlVertexArray(GLuint divisor);
  explicit GlVertexArray(const MeshData& mesh);
  ~GlVertexArray() { glDeleteVertexArrays(1, &name_); }
  GlVertexArray(const GlVertexArray&) = delete;
  GlVertexArray& operator=(const GlVertexArray&) = delete;

  void bind() const { glBindVertexArray(name_); }
  GLsizei index_count() const { return index_count_; }

 private:
  GLuint name_ = 0;
  GlBuffer vertices_;
  GlBuffer indices_;
  GLsizei index_count_ = 0;
};

// Makes a copy on first use, and frees it once the game has let go of the original.
template <class Source, class Copy>
class GlCache {
 public:
  Copy& operator[](const std::shared_ptr<Source>& source) {
    auto found = entries_.find(source.get());
    if (found == entries_.end()) found = entries_.try_emplace(source.get(), source).first;
    return found->second.copy;
  }
  // Call before each frame: a new resource may have taken a dead one's address.
  void sweep() {
    std::erase_if(entries_, [](const auto& entry) { return entry.second.source.expired(); });
  }

 private:
  struct Entry {
    explicit Entry(const std::shared_ptr<Source>& original) : source(original), copy(*original) {}
    std::weak_ptr<Source> source;
    Copy copy;
  };

  std::unordered_map<const Source*, Entry> entries_;
};

}  // namespace coinop
