#pragma once

#include <array>
#include <span>
#include <vector>

#include "draw/draw_list.hpp"

namespace coinop {

// What one draw call covers.
struct Batch {
  static constexpr int max_textures = 16;  // as many units as OpenGL 3.3 and GLES 3.0 promise

  const Run* run = nullptr;  // the first; the others have the same kind, mesh and state
  std::size_t first = 0;
  std::size_t count = 0;
  std::array<std::uint16_t, max_textures> textures{};
  int texture_count = 0;
  // Only for a software renderer can these be false. It runs both sides of a branch, so it gets programs without.
  bool has_shapes = true;
  bool has_turned = true;
};

// Joins runs into as few batches as their order allows.
class Batcher {
 public:
  explicit Batcher(bool is_for_software) : is_for_software_(is_for_software) {}

  // Of each record. A software renderer is slow to begin an instance, so there each corner gets its own.
  std::size_t copies() const { return is_for_software_ ? 4 : 1; }
  // Copies the records of all runs to `out` in drawing order, each with its texture's slot.
  std::span<const Batch> plan(const DrawList& list, Record* out);

 private:
  struct Seat {
    std::uint32_t batch = 0;  // from 1
    std::uint8_t slot = 0;
  };

  bool continues(const DrawList& list, const Run& run) const;
  template <std::size_t Copies>
  void copy(std::span<const Record> records, int capacity, Record* out, std::size_t position);
  void seat(std::uint16_t texture, int capacity, std::size_t position);
  void start(const Run& run, std::size_t position);

  bool is_for_software_;
  std::vector<Batch> batches_;
  std::vector<Seat> seats_;  // no_resource's, then by texture
};

}  // namespace coinop
