// love.graphics.newMesh and the methods of Mesh.
#include <algorithm>
#include <cstring>

#include "love/data/data.hpp"
#include "love/graphics/bindings.hpp"
#include "love/graphics/graphics.hpp"
#include "love/graphics/mesh.hpp"

namespace coinop::love {
namespace {

constexpr int max_attributes = 32;

// If `item` is 0, the components are the arguments from `index` on. Otherwise they are in the table at `index`,
// starting at that item.
void write_attribute(const Call& call, int index, int item, const VertexAttribute& attribute, char* vertex) {
  for (int component = 0; component < attribute.components; ++component) {
    const bool is_float = attribute.type == VertexFormat::float32;
    const float value =
        call.float32(item == 0 ? index + component : call.item(index, item + component), is_float ? 0 : 1);
    if (item != 0) call.pop();
    char* address = vertex + attribute.offset + attribute.bytes() / attribute.components * component;
    const float unit = value > 0 ? std::min(value, 1.0F) : 0;
    const auto wide = static_cast<std::uint16_t>(unit * 65535);
    if (is_float) std::memcpy(address, &value, sizeof value);
    if (attribute.type == VertexFormat::unorm16) std::memcpy(address, &wide, sizeof wide);
    if (attribute.type == VertexFormat::unorm8) *address = static_cast<char>(static_cast<std::uint8_t>(unit * 255));
  }
}

void write_vertex(const Call& call, int index, const MeshObject& mesh, char* vertex) {
  const bool is_list = call.is_table(index);
  int done = 0;
  for (const VertexAttribute& attribute : mesh.format) {
    write_attribute(call, is_list ? index : index + done, is_list ? done + 1 : 0, attribute, vertex);
    done += attribute.components;
  }
}

int push_attribute(const Call& call, const VertexAttribute& attribute, const char* vertex) {
  for (int component = 0; component < attribute.components; ++component) {
    const char* address = vertex + attribute.offset + attribute.bytes() / attribute.components * component;
    float number = 0;
    std::uint16_t wide = 0;
    if (attribute.type == VertexFormat::float32) std::memcpy(&number, address, sizeof number);
    if (attribute.type == VertexFormat::unorm16) std::memcpy(&wide, address, sizeof wide);
    if (attribute.type == VertexFormat::unorm8) wide = static_cast<std::uint8_t>(*address) * 257;
    call.push(attribute.type == VertexFormat::float32 ? number : wide / 65535.0);
  }
  return attribute.components;
}

std::size_t vertex_offset(const MeshObject& mesh, int number) {
  if (number < 1 || number > mesh.count()) fail("Invalid vertex index: {}", number);
  return std::size_t{mesh.stride} * (number - 1);
}

const VertexAttribute& attribute_at(const MeshObject& mesh, int number) {
  if (number < 1 || number > std::ssize(mesh.format)) fail("Invalid vertex attribute index: {}", number);
  return mesh.format[number - 1];
}

// The argument is a Data, or a list with one list of components for each vertex.
void write_vertices(const Call& call, int index, const MeshObject& mesh, std::span<char> bytes, int maximum) {
  if (auto* data = call.test<DataObject>(index)) {
    const std::size_t size = std::min({data->view().size(), bytes.size(), std::size_t{mesh.stride} * maximum});
    std::copy_n(data->view().begin(), size, bytes.begin());
    return;
  }
  const int count = std::min(call.length(index), maximum);
  if (const auto room = static_cast<int>(bytes.size() / mesh.stride); count > room)
    fail("Too many vertices (expected at most {}, got {})", room, count);
  for (int vertex = 0; vertex < count; ++vertex) {
    const int list = call.item(index, vertex + 1);
    luaL_checktype(call.state, list, LUA_TTABLE);
    write_vertex(call, list, mesh, &bytes[std::size_t{mesh.stride} * vertex]);
    call.pop();
  }
}

std::vector<VertexAttribute> read_format(const Call& call) {
  if (call.length(1) > max_attributes) throw Error("A vertex can have at most 32 attributes.");
  std::vector<VertexAttribute> format;
  call.for_each_item(1, [&](int entry) {
    const std::string name(call.text(call.item(entry, 1)));
    const auto type = call.choice<VertexFormat>(call.item(entry, 2));
    const int components = call.integer(call.item(entry, 3));
    if (components < 1 || components > 4)
      fail("Number of vertex attribute components must be between 1 and 4 (got {})", components);
    format.push_back({name, type, static_cast<std::uint8_t>(components)});
  });
  return format;
}

std::shared_ptr<MeshObject> new_mesh(Call& call) {
  const bool has_format = call.is_table(1) && call.has(2) && !call.is_string(2);
  const int index = has_format ? 2 : 1;
  std::vector<VertexAttribute> format{{"VertexPosition", VertexFormat::float32, 2},
                                      {"VertexTexCoord", VertexFormat::float32, 2},
                                      {"VertexColor", VertexFormat::unorm8, 4}};
  if (has_format) format = read_format(call);
  const Primitive primitive = call.choice(index + 1, Primitive::fan);
  check_usage_hint(call, index + 2);
  std::size_t count = 0;
  if (auto* data = call.test<DataObject>(index)) {
    count = data->view().size() / MeshObject(format, 1).stride;
  } else if (call.is_number(index)) {
    if (call.integer(index) < 1) fail("Invalid number of vertices ({}).", call.integer(index));
    count = call.integer(index);
  } else {
    count = call.length(index);
  }
  auto mesh = std::make_shared<MeshObject>(std::move(format), count);
  mesh->primitive = primitive;
  if (!call.is_number(index)) write_vertices(call, index, *mesh, mesh->vertices->bytes, mesh->count());
  return mesh;
}

void set_vertices(Call& call, Graphics& graphics, MeshObject& self) {
  const int first = call.integer(3, 1);
  const int maximum = call.integer(4, std::numeric_limits<int>::max());
  if (maximum < 1) throw Error("Vertex count must be greater than 0.");
  if (first < 1 || first > self.count()) fail("Invalid vertex start index (must be between 1 and {})", self.count());
  write_vertices(call, 2, self, self.change(graphics).subspan(vertex_offset(self, first)), maximum);
}

// Returns vertex numbers that count from 1, even from a Data, whose own count from 0.
std::vector<std::int64_t> read_vertex_map(const Call& call) {
  std::vector<std::int64_t> numbers;
  if (auto* data = call.test<DataObject>(2)) {
    const std::size_t each = call.choice(3, {"index data type", "uint16 uint32"}) == 0 ? 2 : 4;
    const auto all = static_cast<int>(data->view().size() / each);
    const int count = call.integer(4, all);
    if (count < 1 || count > all) fail("Invalid index count: {}", count);
    for (int i = 0; i < count; ++i) {
      std::uint32_t number = 0;
      std::memcpy(&number, &data->view()[i * each], each);
      numbers.push_back(std::int64_t{number} + 1);
    }
    return numbers;
  }
  call.for_each(2, [&](int index) { numbers.push_back(call.integer(index)); });
  return numbers;
}

void set_vertex_map(Call& call, MeshObject& self) {
  if (!call.has(2)) return self.indices.reset();
  std::vector<std::uint32_t> indices;
  for (const std::int64_t number : read_vertex_map(call)) {
    if (number < 1 || number > self.count()) fail("Invalid vertex map value: {}", number);
    indices.push_back(static_cast<std::uint32_t>(number - 1));
  }
  self.indices = make_buffer(indices);
}

Results get_vertex_map(Call& call, MeshObject& self) {
  if (!self.indices) return call.push(nullptr);
  std::vector<std::uint32_t> numbers = self.vertex_map();
  for (std::uint32_t& number : numbers) ++number;
  return call.push(numbers);
}

Results get_vertex_format(Call& call, const std::shared_ptr<MeshObject>& self) {
  return call.push_list(self->format, [&](const VertexAttribute& attribute) {
    call.push(std::vector<std::string_view>{attribute.name, name_of(attribute.type)}, attribute.components);
    lua_rawseti(call.state, -2, 3);
  });
}

MeshObject::AttributeBinding& binding_named(MeshObject& mesh, std::string_view name) {
  if (MeshObject::AttributeBinding* binding = mesh.binding(name)) return *binding;
  fail("Mesh does not have an attached vertex attribute named '{}'", name);
}

void attach_attribute(Call& call, MeshObject& self, std::string_view name, MeshObject& other) {
  const bool is_per_instance = call.has(4) && call.choice(4, {"vertex attribute step", "pervertex perinstance"}) == 1;
  const VertexAttribute& attribute = other.checked_attribute(call.has(5) ? call.text(5) : name);
  MeshObject::AttributeBinding* binding = self.binding(name);
  if (binding == nullptr && self.bindings.size() == max_attributes)
    throw Error("A maximum of 32 attributes can be attached at once.");
  if (binding == nullptr) binding = &self.bindings.emplace_back();
  *binding = {std::string(name), attribute, other.vertices, other.stride, is_per_instance, binding->is_enabled};
}

bool detach_attribute(MeshObject& self, std::string_view name) {
  const MeshObject::AttributeBinding* binding = self.binding(name);
  if (binding == nullptr || binding->buffer == self.vertices) return false;
  self.bindings.erase(self.bindings.begin() + (binding - self.bindings.data()));
  if (const VertexAttribute* own = self.attribute(name))
    self.bindings.push_back({own->name, *own, self.vertices, self.stride});
  return true;
}

Functions mesh_methods() {
  using Self = MeshObject;
  return {
      {"setVertices", set_vertices},
      {"setVertex",
       [](Call& call, Graphics& graphics, Self& self, int vertex) {
         write_vertex(call, 3, self, &self.change(graphics)[vertex_offset(self, vertex)]);
       }},
      {"getVertex",
       [](Call& call, Self& self, int vertex) {
         const char* bytes = &self.vertices->bytes[vertex_offset(self, vertex)];
         Results results;
         for (const VertexAttribute& attribute : self.format) results.count += push_attribute(call, attribute, bytes);
         return results;
       }},
      {"setVertexAttribute",
       [](Call& call, Graphics& graphics, Self& self, int vertex, int attribute) {
         write_attribute(call, 4, 0, attribute_at(self, attribute),
                         &self.change(graphics)[vertex_offset(self, vertex)]);
       }},
      {"getVertexAttribute",
       [](Call& call, Self& self, int vertex, int attribute) {
         const char* bytes = &self.vertices->bytes[vertex_offset(self, vertex)];
         return Results{push_attribute(call, attribute_at(self, attribute), bytes)};
       }},
      {"getVertexCount", [](Self& self) { return self.count(); }},
      {"getVertexFormat", get_vertex_format},
      {"setVertexMap", set_vertex_map},
      {"getVertexMap", get_vertex_map},
      {"attachAttribute", attach_attribute},
      {"detachAttribute", detach_attribute},
      {"setAttributeEnabled",
       [](Self& self, std::string_view name, bool is_on) { binding_named(self, name).is_enabled = is_on; }},
      {"isAttributeEnabled", [](Self& self, std::string_view name) { return binding_named(self, name).is_enabled; }},
      {"setTexture",
       [](Call& call, Self& self) { self.texture = call.has(2) ? call.shared<TextureObject>(2) : nullptr; }},
      {"getTexture", [](Call& call, Self& self) { return self.texture ? call.push(self.texture) : Results{}; }},
      {"setDrawMode", [](Self& self, Primitive primitive) { self.primitive = primitive; }},
      {"getDrawMode", [](Self& self) { return self.primitive; }},
      {"setDrawRange", [](Call& call, Self& self) { self.range = read_draw_range(call); }},
      {"getDrawRange", [](Call& call, Self& self) { return self.range ? call.push(self.range) : Results{}; }},
      {"flush", [](Graphics& graphics, Self& self) { self.change(graphics); }},
  };
}

}  // namespace

const Type MeshObject::kind{"Mesh", &Drawable::kind, mesh_methods};

std::optional<DrawRange> read_draw_range(const Call& call) {
  if (!call.has(2)) return std::nullopt;
  const DrawRange range{call.integer(2), call.integer(3)};
  if (range.first < 1 || range.second < 1) throw Error("Invalid draw range.");
  return range;
}

void check_usage_hint(const Call& call, int index) {
  if (call.has(index)) call.choice(index, {"usage hint", "stream dynamic static"});
}

Library mesh_bindings() {
  const auto resize = [](Graphics& graphics, MeshObject& mesh, int count) { mesh.resize(graphics, count); };
  return {"graphics", {{"newMesh", new_mesh}, {"_resize_mesh", resize}}, {&MeshObject::kind}};
}

}  // namespace coinop::love
