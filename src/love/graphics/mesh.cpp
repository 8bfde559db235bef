#include "love/graphics/mesh.hpp"

#include <algorithm>
#include <utility>

#include "love/graphics/graphics.hpp"
#include "love/graphics/shader.hpp"

namespace coinop::love {
namespace {

// Returns an attribute's location, or -1 if the shader does not use it.
int location_of(const ShaderObject& shader, std::string_view name) {
  if (name == "VertexPosition") return position_location;
  if (name == "VertexTexCoord") return tex_coord_location;
  if (name == "VertexColor") return color_location;
  for (const auto& [known, location] : shader.source->interface.attributes) {
    if (known == name) return location;
  }
  return -1;
}

std::size_t checked_vertex_bytes(std::size_t count, std::size_t stride) {
  if (count == 0) throw Error("Data size is too small for specified vertex attribute formats.");
  if (count > MeshObject::max_bytes / stride) throw Error("A Mesh can hold at most 256 MiB of vertices.");
  return count * stride;
}

}  // namespace

MeshObject::MeshObject(std::vector<VertexAttribute> attributes, std::size_t count) : format(std::move(attributes)) {
  if (format.empty()) throw Error("At least one vertex attribute must be specified.");
  for (VertexAttribute& each : format) {
    if (each.bytes() % 4 != 0)
      throw Error("Vertex attributes must have enough components to be a multiple of 32 bits.");
    // attribute() finds the first of that name, so any other result means a duplicate.
    if (attribute(each.name) != &each) fail("Duplicate vertex attribute name: {}", each.name);
    each.offset = stride;
    stride += each.bytes();
  }
  vertices->bytes.resize(checked_vertex_bytes(count, stride));
  for (const VertexAttribute& each : format) bindings.push_back({each.name, each, vertices, stride});
}

std::span<char> MeshObject::change(Graphics& graphics) const {
  renderer();  // throws on any thread but the main one
  graphics.before_change(*vertices);
  ++vertices->revision;
  vertices->content_hash = 0;
  return vertices->bytes;
}

void MeshObject::resize(Graphics& graphics, int count) {
  const std::size_t size = checked_vertex_bytes(std::max(count, 0), stride);
  change(graphics);
  vertices->bytes.resize(size);
  // The vertex map may name vertices that are gone.
  if (indices &&
      std::ranges::any_of(vertex_map(), [&](std::uint32_t index) { return std::cmp_greater_equal(index, count); }))
    indices.reset();
}

std::vector<std::uint32_t> MeshObject::vertex_map() const {
  std::vector<std::uint32_t> numbers(indices->bytes.size() / sizeof(std::uint32_t));
  std::ranges::copy(indices->bytes, reinterpret_cast<char*>(numbers.data()));
  return numbers;
}

const VertexAttribute* MeshObject::attribute(std::string_view name) const {
  const auto found = std::ranges::find(format, name, &VertexAttribute::name);
  return found == format.end() ? nullptr : &*found;
}

const VertexAttribute& MeshObject::checked_attribute(std::string_view name) const {
  if (const VertexAttribute* found = attribute(name)) return *found;
  fail("The specified mesh does not have a vertex attribute named '{}'", name);
}

MeshObject::AttributeBinding* MeshObject::binding(std::string_view name) {
  const auto found = std::ranges::find(bindings, name, &AttributeBinding::name);
  return found == bindings.end() ? nullptr : &*found;
}

void MeshObject::draw_with(Graphics& graphics, const TextureObject* image, const Matrix4& local, int instances) const {
  const int all = indices ? static_cast<int>(indices->bytes.size() / sizeof(std::uint32_t)) : count();
  // The draw range counts from 1, as in Lua.
  const auto [first, wanted] = range.value_or(std::pair(1, all));
  Geometry geometry{.model = {(graphics.matrix * local).cells, graphics.to_blend_space(graphics.style.color)},
                    .first = std::min(first, all) - 1,
                    .instances = instances,
                    .primitive = primitive};
  if (all == 0 || instances <= 0) return;
  geometry.count = std::min(wanted, all - geometry.first);
  if (std::int64_t{geometry.count} * instances > max_drawn) throw Error("One draw can have at most 2^28 vertices.");

  const ShaderObject& shader = graphics.begin_geometry(image);
  Matches<GeometryInput> inputs;
  bool has_position = false;
  for (const AttributeBinding& each : bindings) {
    const int location = location_of(shader, each.name);
    if (!each.is_enabled || location < 0) continue;
    const int used = indices ? count() : geometry.first + geometry.count;
    if (static_cast<int>(each.buffer->bytes.size() / each.stride) < (each.is_per_instance ? instances : used))
      fail("The Mesh attached as '{}' has too few vertices.", each.name);
    inputs.push_back({{location, nullptr, each.attribute.offset, each.stride, each.attribute.type,
                       each.attribute.components, each.is_per_instance},
                      graphics.list.buffers.index_of(each.buffer)});
    has_position = has_position || location == position_location;
  }
  if (!has_position) throw Error("Mesh must have an enabled VertexPosition attribute to be drawn.");
  if (indices) geometry.indices = graphics.list.buffers.index_of(indices);
  graphics.add_geometry(geometry, inputs, image);
}

}  // namespace coinop::love
