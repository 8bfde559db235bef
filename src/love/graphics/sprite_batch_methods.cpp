#include <algorithm>
#include <optional>

#include "love/core/old_version.hpp"
#include "love/core/shortcut.hpp"
#include "love/graphics/parts.hpp"
#include "love/graphics/sprite_batch.hpp"
#include "love/graphics/style.hpp"

namespace coinop::love {
namespace {

// A null quad is the whole texture.
SpriteBatch::Sprite make_sprite(const SpriteBatch& batch, const Quad* quad, const Transform& place,
                                std::optional<int> layer = std::nullopt) {
  const TextureLayout& layout = batch.texture->layout;
  SpriteBatch::Sprite sprite{.place = place,
                             .size = quad != nullptr ? quad->size : batch.texture->size,
                             .coordinates = quad != nullptr ? quad->coordinates : whole_texture,
                             .color = batch.color.value_or(colors::white)};
  if (layout.type != TextureType::array) {
    if (layer) throw Error("addLayer can only be called on a SpriteBatch that uses an Array Texture!");
    return sprite;
  }
  sprite.layer = layer.value_or(quad != nullptr ? quad->layer : 0);
  if (sprite.layer < 0 || sprite.layer >= layout.slices) {
    throw Error("Invalid layer: " + std::to_string(std::int64_t{sprite.layer} + 1) + " (Texture has " +
                std::to_string(layout.slices) + " layers)");
  }
  return sprite;
}

// Reads a layer if there is one, an optional Quad and a place.
SpriteBatch::Sprite read_sprite(const Call& call, const SpriteBatch& batch, int index, bool has_layer) {
  const int layer = has_layer ? std::max(call.integer(index++), 0) - 1 : 0;
  const Quad* quad = call.test<Quad>(index);
  if (lua_isnil(call.state, index) && call.has(index + 1)) call.wrong_type(index, "Quad");
  const Transform place = read_place(call, quad != nullptr ? index + 1 : index);
  return has_layer ? make_sprite(batch, quad, place, layer) : make_sprite(batch, quad, place);
}

// In LÖVE, setting sprite 0 adds one.
void set_sprite(SpriteBatch& batch, int number, const SpriteBatch::Sprite& sprite) {
  if (number == 0) {
    batch.add(sprite);
  } else {
    batch.set(number, sprite);
  }
}

void set_batch_color(Call& call, SpriteBatch& batch) {
  batch.color = call.count() > 1 ? std::optional(to_bytes(read_shade(call, 2))) : std::nullopt;
}

Results batch_color(Call& call, const SpriteBatch& batch) {
  if (!batch.color) return {};
  const auto share = [](std::uint8_t byte) { return static_cast<float>(byte) / 255; };
  return call.give(share(batch.color->r), share(batch.color->g), share(batch.color->b), share(batch.color->a));
}

void set_batch_range(Call& call, SpriteBatch& batch) {
  if (!call.has(2)) return batch.range.reset();
  const int first = call.integer(2);
  const int count = call.integer(3);
  if (first < 1 || count < 1) throw Error("Invalid draw range.");
  batch.range = {first, count};
}

void set_batch_texture(SpriteBatch& batch, std::shared_ptr<TextureObject> texture) {
  if (texture->layout.type != batch.texture->layout.type)
    throw Error("Texture must have the same texture type as the SpriteBatch's previous texture.");
  batch.texture = std::move(texture);
}

Functions sprite_batch_methods() {
  return {
      {"add", [](Call& call, SpriteBatch& batch) { return batch.add(read_sprite(call, batch, 2, false)); }},
      shortcut_to("add", [](SpriteBatch& batch,
                            TransformArgs at) { return batch.add(make_sprite(batch, nullptr, at.transform())); }),
      shortcut_to("add", [](SpriteBatch& batch, Quad& quad,
                            TransformArgs at) { return batch.add(make_sprite(batch, &quad, at.transform())); }),
      {"addLayer", [](Call& call, SpriteBatch& batch) { return batch.add(read_sprite(call, batch, 2, true)); }},
      {"set", [](Call& call, SpriteBatch& batch,
                 int number) { set_sprite(batch, number, read_sprite(call, batch, 3, false)); }},
      shortcut_to("set",
                  [](SpriteBatch& batch, int number, TransformArgs at) {
                    set_sprite(batch, number, make_sprite(batch, nullptr, at.transform()));
                  }),
      shortcut_to("set",
                  [](SpriteBatch& batch, int number, Quad& quad, TransformArgs at) {
                    set_sprite(batch, number, make_sprite(batch, &quad, at.transform()));
                  }),
      {"setLayer", [](Call& call, SpriteBatch& batch,
                      int number) { set_sprite(batch, number, read_sprite(call, batch, 3, true)); }},
      {"clear", [](SpriteBatch& batch) { batch.count = 0; }},
      // Drawing reads the sprites where they are, so none is ever waiting to be sent.
      {"flush", [](const SpriteBatch& /*batch*/) {}},
      {"getCount", [](const SpriteBatch& batch) { return batch.count; }},
      {"getBufferSize", [](const SpriteBatch& batch) { return batch.capacity; }},
      {"setColor", set_batch_color},
      shortcut_to("setColor", [](SpriteBatch& batch, GivenShade given) { batch.color = to_bytes(given.shade); }),
      {"getColor", batch_color},
      {"setDrawRange", set_batch_range},
      {"getDrawRange",
       [](Call& call, const SpriteBatch& batch) { return batch.range ? call.give(*batch.range) : Results{}; }},
      {"attachAttribute",
       [](SpriteBatch& batch, std::string_view name, const MeshObject& mesh) { batch.attach(name, mesh); }},
      {"setTexture", set_batch_texture},
      {"getTexture", [](const SpriteBatch& batch) { return batch.texture; }},
  };
}

std::shared_ptr<SpriteBatch> new_sprite_batch(Call& call, std::shared_ptr<TextureObject> texture) {
  static constexpr std::array<std::string_view, 3> usages{"stream", "dynamic", "static"};
  const int capacity = call.integer(2, 1000);
  if (call.has(3)) call.choice(3, {"usage hint", usages});
  const bool can_grow = !call.game.module<OldVersion>().get();
  return std::make_shared<SpriteBatch>(std::move(texture), capacity, can_grow);
}

}  // namespace

const Type SpriteBatch::kind{"SpriteBatch", &Drawable::kind, sprite_batch_methods};

Library sprite_batch_part() {
  return {"graphics",
          {{"newSpriteBatch", new_sprite_batch},
           {"_resize_batch", [](SpriteBatch& batch, int size) { batch.resize(size); }}},
          {&SpriteBatch::kind}};
}

}  // namespace coinop::love
