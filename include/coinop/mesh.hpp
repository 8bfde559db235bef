/// @file
/// Coloured, textured triangles that are stored on the GPU, so that a large mesh is cheap to draw. See docs/drawing.md.
#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "coinop/color.hpp"
#include "coinop/math.hpp"

namespace coinop {

struct MeshData;

/// A corner of a triangle in a Mesh.
struct Vertex {
  Vec2 position{};              ///< The position, in the coordinates of the canvas that draws the mesh.
  Vec2 uv{};                    ///< The texture coordinates, from 0 to 1 across the image.
  Color color = colors::white;  ///< The colour, which is interpolated across the triangle.
};

/// An unchanging list of triangles for Canvas::mesh. Copies are cheap, and share the triangles.
class Mesh {
 public:
  /// Makes a triangle from every three indices or, with no indices, from every three vertices. Throws if their number
  /// is not a multiple of three, or if an index is out of range.
  explicit Mesh(std::vector<Vertex> vertices, std::vector<std::uint32_t> indices = {});

 private:
  friend struct Internals;
  std::shared_ptr<MeshData> data_;
};

}  // namespace coinop
