// Triangles with a colour at each corner. They stay on the graphics card, so a large mesh is cheap to draw.
#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "coinop/color.hpp"
#include "coinop/math.hpp"

namespace coinop {

struct MeshData;

struct Vertex {
  Vec2 position{};
  Vec2 uv{};  // from 0 to 1 across the image
  Color color = colors::white;
};

class Mesh {
 public:
  // Every three indices make a triangle; with none, every three vertices do.
  explicit Mesh(std::vector<Vertex> vertices, std::vector<std::uint32_t> indices = {});

 private:
  friend struct Internals;
  std::shared_ptr<MeshData> data_;
};

}  // namespace coinop
