// love.graphics.newShader and the methods of Shader. Most of this file reads the many forms of Shader:send.
#include "love/graphics/shader.hpp"

#include <algorithm>
#include <bit>
#include <cstring>

#include "core/replacement.hpp"
#include "gpu/shader_error.hpp"
#include "love/filesystem/file_data.hpp"
#include "love/graphics/bindings.hpp"
#include "love/graphics/graphics.hpp"
#include "love/graphics/shader_translator.hpp"

namespace coinop::love {
namespace {

using Base = UniformInfo::Base;

constexpr std::size_t max_code_bytes = 4U << 20U;

// A string is a file name if it has a dot, and no newline, brace or semicolon. Any other string is code.
std::string read_code(const Call& call, int index) {
  if (!call.is_string(index) && is_file(call, index)) return std::string(file_data(call, index)->view());
  const std::string_view text = call.text(index);
  const bool is_name = text.find('.') != std::string_view::npos && text.find_first_of("\n{;") == std::string_view::npos;
  return std::string(is_name ? file_data(call, index)->view() : text);
}

StageCode read_stages(const Call& call, int first) {
  StageCode stages;
  for (const int index : {first, first + 1}) {
    const auto is_given = [&](int at) { return call.has(at) && !lua_isboolean(call.state, at); };
    if (!is_given(index) && is_given(2 * first + 1 - index)) continue;
    const std::string code = read_code(call, index);
    if (code.size() > max_code_bytes) throw Error("A shader's code can be at most 4 MiB.");
    if (!stages.add(code)) luaL_argerror(call.state, index, "missing 'position' or 'effect' function?");
  }
  return stages;
}

Results validate_shader(Call& call, const Graphics& graphics, bool is_for_gles) {
  const StageCode stages = read_stages(call, 2);
  try {
    const ShaderObject shader((is_for_gles ? translate_for_gles : translate_shader)(stages, graphics.is_gamma_correct));
  } catch (const Error& error) {
    return call.push(false, std::string_view(error.what()));
  }
  return call.push(true);
}

std::optional<std::size_t> slot_of(const ShaderObject& shader, std::string_view name) {
  const auto& uniforms = shader.source->interface.uniforms;
  const auto found = std::ranges::find(uniforms, name, &UniformInfo::name);
  return found == uniforms.end() ? std::nullopt : std::optional<std::size_t>(found - uniforms.begin());
}

float read_component(const Call& call, int index, Base base) {
  if (base == Base::float32) return call.float32(index);
  if (base == Base::boolean) return std::bit_cast<float>(call.boolean(index) ? 1 : 0);
  if (base == Base::int32) return std::bit_cast<float>(call.integer(index));
  const double number = call.number(index);
  return std::bit_cast<float>(number > 0 ? static_cast<std::uint32_t>(std::min(number, 4294967295.0)) : 0U);
}

// Reads one element of a uniform: a number, a list of numbers, or for a matrix also a list of lists or a Transform.
void read_element(const Call& call, int index, const UniformInfo& info, bool by_column, Matches<float>& numbers) {
  const int count = info.rows * info.columns;
  if (count == 1) return numbers.push_back(read_component(call, index, info.base));
  if (const auto* whole = call.test<TransformObject>(index); whole != nullptr && count == 16) {
    for (int i = 0; i < count; ++i) numbers.push_back(whole->matrix.cells.at(by_column ? i : i % 4 * 4 + i / 4));
    return;
  }
  const int top = call.count();
  const bool is_nested = info.columns > 1 && call.is_table(call.item(index, 1));
  const int run = by_column || info.columns == 1 ? info.rows : info.columns;
  for (int i = 0; i < count; ++i) {
    const int item = is_nested ? call.item(call.item(index, i / run + 1), i % run + 1) : call.item(index, i + 1);
    numbers.push_back(read_component(call, item, info.base));
    lua_settop(call.state, top);
  }
}

// Reads a uniform from a Data. A matrix layout may come before or after the Data, and an offset and a size follow.
Matches<float> read_bytes(const Call& call, int index, const UniformInfo& info) {
  const std::string_view bytes = call.object<DataObject>(index).view();
  const int next = call.is_string(index + 1) && !call.is_number(index + 1) ? index + 2 : index + 1;
  const std::int64_t each = std::int64_t{4} * info.rows * info.columns;
  const std::int64_t offset = call.integer(next, 0);
  if (offset < 0 || offset >= std::ssize(bytes)) throw Error("Offset must be less than the size of the Data.");
  const std::int64_t left = std::ssize(bytes) - offset;
  const std::int64_t size =
      call.has(next + 1) ? call.integer(next + 1) : std::min(left / each, std::int64_t{info.length}) * each;
  if (size <= 0) throw Error("Size to copy must be greater than 0.");
  if (size > left) throw Error("Size and offset must fit within the Data's bounds.");
  if (size % each != 0 || size > each * info.length) throw Error("Size must be of whole values that fit the uniform.");
  Matches<float> numbers(size / 4);
  std::memcpy(numbers.data(), bytes.data() + offset, size);
  return numbers;
}

Matches<float> read_numbers(const Call& call, const UniformInfo& info) {
  const bool is_matrix = info.columns > 1;
  const int first = is_matrix && call.is_string(3) ? 4 : 3;
  const bool is_data = call.test<DataObject>(first) != nullptr;
  const int layout = first == 3 && is_data ? 4 : 3;
  const bool by_column =
      is_matrix && call.is_string(layout) && call.choice(layout, {"matrix layout", "row column"}) == 1;
  Matches<float> numbers;
  if (is_data) numbers = read_bytes(call, first, info);
  const int count = is_data ? 0 : std::clamp(call.count() - first + 1, 1, info.length);
  for (int element = 0; element < count; ++element) read_element(call, first + element, info, by_column, numbers);
  if (!is_matrix || by_column) return numbers;
  // OpenGL expects column-major order, so each matrix is transposed.
  const Matches<float> by_row = numbers;
  const int cells = info.rows * info.columns;
  for (int i = 0; i < std::ssize(numbers); ++i)
    numbers[i] = by_row[i / cells * cells + i % info.rows * info.columns + i % cells / info.rows];
  return numbers;
}

// Games send the same value again for each thing that they draw, and that need not cost a draw call. But a shader that
// reads love_VertexID can tell, as that starts at 0 in each.
void note_sent(Graphics& graphics, ShaderObject& shader, bool has_changed) {
  const bool splits = has_changed || shader.uses_vertex_id;
  if (splits) ++shader.revision;
  if (graphics.render_state().shader.get() == &shader) splits ? graphics.end_batch() : graphics.count_new_batch();
}

// Fewer numbers than an array holds leave the rest as they are. The comparison is of bits, which may be an integer's.
void store_numbers(Graphics& graphics, ShaderObject& shader, std::size_t slot, std::span<const float> numbers) {
  std::vector<float>& stored = shader.values[slot].numbers;
  bool has_changed = stored.size() < numbers.size();
  if (has_changed) stored.resize(numbers.size());
  for (std::size_t i = 0; i < numbers.size(); ++i) {
    has_changed |= std::bit_cast<std::uint32_t>(stored[i]) != std::bit_cast<std::uint32_t>(numbers[i]);
    stored[i] = numbers[i];
  }
  note_sent(graphics, shader, has_changed);
}

void store_texture(Graphics& graphics, ShaderObject& shader, std::size_t slot, int element,
                   const TextureObject& given) {
  if (!given.layout.is_readable) throw Error("Textures with non-readable formats cannot be sampled from in a shader.");
  if (given.texture->sampler.compares_depth != (shader.source->interface.uniforms[slot].base == Base::shadow_sampler))
    throw Error("A texture needs a depth sample mode for a depth sampler, and none for any other.");
  std::shared_ptr<Texture>& stored = shader.values[slot].textures[element];
  const bool has_changed = stored != given.texture;
  if (has_changed) stored = given.texture;
  note_sent(graphics, shader, has_changed);
}

void send_uniform(const Call& call, Graphics& graphics, ShaderObject& self, bool is_color) {
  const std::string_view name = call.text(2);
  const auto slot = slot_of(self, name);
  const auto& idle = self.source->interface.idle_uniforms;
  if (!slot && std::ranges::find(idle, name) != idle.end()) return;
  if (!slot) fail("Shader uniform '{}' does not exist.\nA common error is to define but not use the variable.", name);
  const UniformInfo& info = self.source->interface.uniforms[*slot];
  if (is_color && (info.base != Base::float32 || info.rows < 3 || info.columns > 1))
    throw Error("sendColor can only be used on vec3 or vec4 uniforms.");
  if (info.base == Base::unknown) fail("Unknown variable type for shader uniform '{}'", name);
  if (info.is_sampler()) {
    for (int element = 0; element < std::clamp(call.count() - 2, 1, info.length); ++element) {
      const auto& given = call.object<TextureObject>(3 + element);
      if (given.layout.type != info.texture_type)
        luaL_argerror(call.state, 3 + element, "invalid texture type for uniform");
      store_texture(graphics, self, *slot, element, given);
    }
    return;
  }
  Matches<float> numbers = read_numbers(call, info);
  for (std::size_t first = 0; is_color && first < numbers.size(); first += info.rows) {
    FloatColor color{};
    std::ranges::transform(std::span(numbers).subspan(first, info.rows), color.begin(),
                           [](float x) { return std::clamp(x, 0.0F, 1.0F); });
    std::copy_n(graphics.to_blend_space(color).begin(), info.rows, &numbers[first]);
  }
  store_numbers(graphics, self, *slot, numbers);
}

// The fast path for a number, or for the first items of a table as a vector.
Handled send_vector(Graphics& graphics, ShaderObject& self, std::string_view name, std::span<const double> given) {
  const auto slot = slot_of(self, name);
  if (!slot) return Handled::no;
  const UniformInfo& info = self.source->interface.uniforms[*slot];
  const bool fits = info.columns == 1 && (info.rows == 1 ? given.size() == 1 : info.rows <= std::ssize(given));
  if (!fits || (info.base != Base::float32 && info.base != Base::int32)) return Handled::no;
  std::array<float, 4> numbers{};
  std::ranges::transform(given.first(info.rows), numbers.begin(), [&info](double number) {
    return info.base == Base::float32 ? static_cast<float>(number) : std::bit_cast<float>(to_int(number));
  });
  store_numbers(graphics, self, *slot, std::span(numbers).first(info.rows));
  return Handled::yes;
}

Handled send_boolean(Graphics& graphics, ShaderObject& self, std::string_view name, bool value) {
  const auto slot = slot_of(self, name);
  if (!slot) return Handled::no;
  const UniformInfo& info = self.source->interface.uniforms[*slot];
  if (info.base != Base::boolean || info.rows != 1) return Handled::no;
  store_numbers(graphics, self, *slot, std::array{std::bit_cast<float>(value ? 1 : 0)});
  return Handled::yes;
}

Handled send_texture(Graphics& graphics, ShaderObject& self, std::string_view name, const TextureObject& given) {
  const auto slot = slot_of(self, name);
  if (!slot) return Handled::no;
  const UniformInfo& info = self.source->interface.uniforms[*slot];
  if (!info.is_sampler() || given.layout.type != info.texture_type) return Handled::no;
  store_texture(graphics, self, *slot, 0, given);
  return Handled::yes;
}

std::string warnings_of(const ShaderInterface& interface) {
  const auto titled = [](const char* title, const std::string& log) { return log.empty() ? log : title + log; };
  return with_line_numbers(titled("vertex shader:\n", interface.vertex_warnings) +
                           titled("pixel shader:\n", interface.fragment_warnings));
}

Functions shader_methods() {
  using Self = ShaderObject;
  using Name = std::string_view;
  using Number = std::optional<double>;
  return {
      {"send", [](Call& call, Graphics& graphics, Self& self) { send_uniform(call, graphics, self, false); }},
      fast_overload("send", [](Graphics& graphics, Self& self, Name name,
                               double x) { return send_vector(graphics, self, name, {&x, 1}); }),
      fast_overload("send",
                    [](Graphics& graphics, Self& self, Name name, InTable, double x, double y, Number z, Number w) {
                      const std::array items{x, y, z.value_or(0), w.value_or(0)};
                      return send_vector(graphics, self, name, std::span(items).first(!z ? 2 : !w ? 3 : 4));
                    }),
      fast_overload("send", [](Graphics& graphics, Self& self, Name name,
                               bool value) { return send_boolean(graphics, self, name, value); }),
      fast_overload("send", [](Graphics& graphics, Self& self, Name name,
                               TextureObject& given) { return send_texture(graphics, self, name, given); }),
      {"sendColor", [](Call& call, Graphics& graphics, Self& self) { send_uniform(call, graphics, self, true); }},
      fast("hasUniform", [](Self& self, Name name) { return slot_of(self, name).has_value(); }),
      {"getWarnings", [](Self& self) { return warnings_of(self.source->interface); }},
  };
}

void set_shader(Graphics& graphics, ShaderObject* shader) {
  if (shader == graphics.render_state().shader.get()) return;
  graphics.change_render_state().shader =
      shader != nullptr ? std::static_pointer_cast<ShaderObject>(shader->shared_from_this()) : nullptr;
  ++graphics.counts.shader_switches;
}

}  // namespace

const Type ShaderObject::kind{"Shader", &Object::kind, shader_methods};

ShaderObject::ShaderObject(std::shared_ptr<ShaderSource> program)
    : source(std::move(program)), uses_vertex_id(reads_vertex_id(*source)) {
  try {
    source->interface = gpu().compile(*source);
  } catch (const ShaderError& error) {
    constexpr std::array titles{"Error validating vertex shader code", "Error validating pixel shader code",
                                "Cannot link shader program object"};
    throw Error(with_line_numbers(titles.at(static_cast<std::size_t>(error.step)) + (":\n" + error.log)));
  }
  for (const UniformInfo& info : source->interface.uniforms)
    values.emplace_back().textures.resize(info.is_sampler() ? info.length : 0);
}

void ShaderObject::add_uniforms(Graphics& graphics, DrawState& state) const {
  for (std::size_t index = 0; index < values.size(); ++index) {
    const UniformInfo& info = source->interface.uniforms[index];
    UniformValue uniform{.name = info.name, .slot = static_cast<std::uint16_t>(index)};
    if (!values[index].numbers.empty()) graphics.list.add_uniform(state, uniform, values[index].numbers);
    for (const std::shared_ptr<Texture>& texture : values[index].textures) {
      uniform.texture = graphics.list.textures.index_of(texture ? latest_version(texture)
                                                                : graphics.white_texture(info.texture_type));
      graphics.list.add_uniform(state, uniform, {});
      ++uniform.element;
    }
  }
}

void ShaderObject::reload(Graphics& graphics, const ShaderObject& newer) {
  // The list refers to the old program's names.
  graphics.flush();
  graphics.end_batch();
  const auto type_of = [](const UniformInfo& info) {
    return std::tuple(info.base, info.rows, info.columns, info.texture_type, info.length);
  };
  std::vector<Value> kept = newer.values;
  for (std::size_t index = 0; index < kept.size(); ++index) {
    const UniformInfo& info = newer.source->interface.uniforms[index];
    const auto slot = slot_of(*this, info.name);
    if (slot && type_of(source->interface.uniforms[*slot]) == type_of(info)) kept[index] = values[*slot];
  }
  source = newer.source;
  uses_vertex_id = newer.uses_vertex_id;
  values = std::move(kept);
  ++revision;
}

std::shared_ptr<ShaderObject> default_shader(const Graphics& graphics, bool is_for_array) {
  constexpr const char* array_code =
      "uniform ArrayImage MainTex;"
      "void effect() { love_PixelColor = Texel(MainTex, VaryingTexCoord.xyz) * VaryingColor; }";
  return std::make_shared<ShaderObject>(
      translate_shader({.pixel = is_for_array ? array_code : ""}, graphics.is_gamma_correct));
}

Library shader_bindings() {
  return {"graphics",
          {{"newShader",
            [](Call& call, const Graphics& graphics) {
              return std::make_shared<ShaderObject>(translate_shader(read_stages(call, 1), graphics.is_gamma_correct));
            }},
           {"validateShader", validate_shader},
           {"setShader",
            [](Call& call, Graphics& graphics) {
              set_shader(graphics, call.has(1) ? &call.object<ShaderObject>(1) : nullptr);
            }},
           fast_overload("setShader", [](Graphics& graphics) { set_shader(graphics, nullptr); }),
           fast_overload("setShader", [](Graphics& graphics, ShaderObject& shader) { set_shader(graphics, &shader); }),
           fast("getShader", [](Graphics& graphics) { return graphics.render_state().shader; })},
          {&ShaderObject::kind}};
}

}  // namespace coinop::love
