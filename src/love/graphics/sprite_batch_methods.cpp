// love.graphics.newSpriteBatch and the methods of SpriteBatch.
#include <optional>

#include "love/graphics/bindings.hpp"
#include "love/graphics/sprite_batch.hpp"
#include "love/graphics/style.hpp"
#include "love/old/old_version.hpp"

namespace coinop::love {
namespace {

// A null quad stands for the whole texture.
MeshSprite make_sprite(const SpriteBatch& batch, const Quad* quad, const Transform& local,
                       std::optional<int> layer = std::nullopt) {
  MeshSprite sprite{.local = local,
                    .size = quad != nullptr ? quad->size : batch.texture->size,
                    .coordinates = quad != nullptr ? quad->coordinates : whole_texture,
                    .color = batch.color.value_or(colors::white)};
  if (batch.texture->layout.type != TextureType::array) {
    if (layer) throw Error("addLayer can only be called on a SpriteBatch that uses an Array Texture!");
    return sprite;
  }
  sprite.layer = layer.value_or(quad != nullptr ? quad->layer : 0);
  batch.texture->check_layer(sprite.layer);
  return sprite;
}

// Reads a layer if `has_layer`, then an optional Quad, then the transform.
MeshSprite read_sprite(const Call& call, const SpriteBatch& batch, int index, bool has_layer) {
  const int layer = has_layer ? layer_index(call.integer(index++)) : 0;
  const Quad* quad = read_quad(call, index);
  const Transform local = read_transform(call, quad != nullptr ? index + 1 : index);
  return has_layer ? make_sprite(batch, quad, local, layer) : make_sprite(batch, quad, local);
}

// In LÖVE, setting sprite 0 adds one.
void set_sprite(SpriteBatch& batch, int number, const MeshSprite& sprite) {
  if (number != 0) return batch.set(number, sprite);
  batch.add(sprite);
}

void set_batch_color(Call& call, SpriteBatch& batch) {
  batch.color = call.count() > 1 ? std::optional(to_bytes(read_color(call, 2))) : std::nullopt;
}

Results batch_color(Call& call, const SpriteBatch& batch) {
  if (!batch.color) return {};
  const auto to_float = [](std::uint8_t byte) { return static_cast<float>(byte) / 255; };
  return call.push(to_float(batch.color->r), to_float(batch.color->g), to_float(batch.color->b),
                   to_float(batch.color->a));
}

void set_batch_texture(SpriteBatch& batch, std::shared_ptr<TextureObject> texture) {
  if (texture->layout.type != batch.texture->layout.type)
    throw Error("Texture must have the same texture type as the SpriteBatch's previous texture.");
  batch.texture = std::move(texture);
}

Functions sprite_batch_methods() {
  return {
      {"add", [](Call& call, SpriteBatch& batch) { return batch.add(read_sprite(call, batch, 2, false)); }},
      fast_overload("add", [](SpriteBatch& batch,
                              TransformArgs at) { return batch.add(make_sprite(batch, nullptr, at.transform())); }),
      fast_overload("add", [](SpriteBatch& batch, Quad& quad,
                              TransformArgs at) { return batch.add(make_sprite(batch, &quad, at.transform())); }),
      {"addLayer", [](Call& call, SpriteBatch& batch) { return batch.add(read_sprite(call, batch, 2, true)); }},
      {"set", [](Call& call, SpriteBatch& batch,
                 int number) { set_sprite(batch, number, read_sprite(call, batch, 3, false)); }},
      fast_overload("set",
                    [](SpriteBatch& batch, int number, TransformArgs at) {
                      set_sprite(batch, number, make_sprite(batch, nullptr, at.transform()));
                    }),
      fast_overload("set",
                    [](SpriteBatch& batch, int number, Quad& quad, TransformArgs at) {
                      set_sprite(batch, number, make_sprite(batch, &quad, at.transform()));
                    }),
      {"setLayer", [](Call& call, SpriteBatch& batch,
                      int number) { set_sprite(batch, number, read_sprite(call, batch, 3, true)); }},
      {"clear", [](SpriteBatch& batch) { batch.count = 0; }},
      // There is nothing to flush, because every draw sees the current sprites.
      {"flush", [](const SpriteBatch& /*batch*/) {}},
      {"getCount", [](const SpriteBatch& batch) { return batch.count; }},
      {"getBufferSize", [](const SpriteBatch& batch) { return batch.capacity; }},
      {"setColor", set_batch_color},
      fast_overload("setColor", [](SpriteBatch& batch, ColorArgs given) { batch.color = to_bytes(given.value); }),
      {"getColor", batch_color},
      {"setDrawRange", [](Call& call, SpriteBatch& batch) { batch.range = read_draw_range(call); }},
      {"getDrawRange",
       [](Call& call, const SpriteBatch& batch) { return batch.range ? call.push(*batch.range) : Results{}; }},
      {"attachAttribute",
       [](SpriteBatch& batch, std::string_view name, const MeshObject& mesh) { batch.attach(name, mesh); }},
      {"setTexture", set_batch_texture},
      {"getTexture", [](const SpriteBatch& batch) { return batch.texture; }},
  };
}

std::shared_ptr<SpriteBatch> new_sprite_batch(Call& call, std::shared_ptr<TextureObject> texture) {
  const int capacity = call.integer(2, 1000);
  check_usage_hint(call, 3);
  const bool can_grow = !call.game.module<OldVersion>().get();
  return std::make_shared<SpriteBatch>(std::move(texture), capacity, can_grow);
}

}  // namespace

const Type SpriteBatch::kind{"SpriteBatch", &Drawable::kind, sprite_batch_methods};

Library sprite_batch_bindings() {
  return {"graphics",
          {{"newSpriteBatch", new_sprite_batch},
           {"_resize_batch", [](SpriteBatch& batch, int size) { batch.resize(size); }}},
          {&SpriteBatch::kind}};
}

}  // namespace coinop::love
