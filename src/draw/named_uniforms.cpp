#include "draw/named_uniforms.hpp"

#include <fmt/format.h>

#include "coinop/error.hpp"

namespace coinop {
namespace {

std::size_t number_count(const UniformInfo& info) {
  return static_cast<std::size_t>(info.rows) * info.columns * info.length;
}

void require_settable(const UniformInfo& info, const std::string& file) {
  using enum UniformInfo::Base;
  const bool is_float = info.base == float32 && (info.columns == 1 || info.columns == info.rows);
  const bool is_image = info.base == sampler && info.texture_type == TextureType::two_d;
  if (is_float || (number_count(info) == 1 && (is_image || info.base == int32 || info.base == boolean))) return;
  throw InputError(
      fmt::format("{}: uniform \"{}\" has a type that a game cannot set; use float, vec, mat, arrays of those, int, "
                  "bool or sampler2D",
                  file, info.name));
}

}  // namespace

void NamedUniforms::bind(const DrawList& list, const DrawState& state, const ShaderInterface& interface,
                         const Texture& blank, std::vector<UniformBinding>& bindings) {
  const std::string& file = list.shaders[state.shader]->file;
  // The bindings point into these two vectors, so both get their full size first.
  integer_bits_.resize(interface.uniforms.size());
  for (const UniformInfo& info : interface.uniforms) {
    require_settable(info, file);
    zeros_.resize(std::max(zeros_.size(), number_count(info)));
  }

  const auto given = list.uniforms(state);
  for (int slot = 0; slot < std::ssize(interface.uniforms); ++slot) {
    const UniformInfo& info = interface.uniforms[slot];
    const auto found = std::ranges::find(given, info.name, &UniformValue::name);
    const bool is_given = found != given.end();
    if (is_given && (found->texture != no_resource) != info.is_sampler()) {
      throw Error(
          fmt::format("{}: uniform \"{}\" takes {}", file, info.name, info.is_sampler() ? "an image" : "numbers"));
    }
    if (info.is_sampler()) {
      bindings.push_back({.slot = slot, .texture = is_given ? list.textures.find(found->texture) : &blank});
      continue;
    }
    const std::size_t wanted = number_count(info);
    std::span<const float> values = is_given ? list.values(*found) : std::span(zeros_).first(wanted);
    // GL may drop the unused end of an array, so more values than it reports are not a mistake.
    if (values.size() < wanted || values.size() % (wanted / info.length) != 0)
      throw Error(fmt::format("{}: uniform \"{}\" takes {} numbers, not {}", file, info.name, wanted, values.size()));
    if (info.base != UniformInfo::Base::float32) {
      integer_bits_[slot] = std::bit_cast<float>(static_cast<std::int32_t>(std::llround(values.front())));
      values = {&integer_bits_[slot], 1};
    }
    bindings.push_back({.slot = slot, .values = values.first(wanted)});
  }
}

}  // namespace coinop
