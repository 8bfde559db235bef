#include "starpath/stage/hazard.hpp"

#include "starpath/palette.hpp"
#include "starpath/stage/field.hpp"

namespace starpath {

void Hazard::update(const coinop::Ref<Hazard>& self, Field& field) {
  const bool was_burning = is_burning();
  age += field.dt;
  if (age >= warning + life) return self.remove();
  if (owner.is_set()) {
    if (owner.get() == nullptr) return self.remove();
    position = owner.get()->position;
  }
  if (!is_burning() || damage == 0) return;
  angle += spin * field.dt;
  if (!was_burning) {
    field.sound(is_line ? Cue::beam : Cue::blast, position);
    field.jolt({.shake = 2, .shake_seconds = 0.2F});
    if (!is_line) field.things.add(Ripple{.position = position, .strength = radius / 8});
  }
  // Only the ship's core counts, so that a near miss is a miss.
  if (field.player && gap_to(field.player->position) < field.player->radius / 2)
    field.player->burn(field, damage, {"Burned by ", source});
}

float Hazard::gap_to(coinop::Vec2 point, float later) const {
  const coinop::Vec2 offset = point - position;
  if (!is_line) return length(offset) - radius;
  const coinop::Vec2 way = coinop::heading(angle + spin * std::max(later - std::max(warning - age, 0.0F), 0.0F));
  return (owner.is_set() && dot(offset, way) < 0 ? length(offset) : std::abs(cross(offset, way))) - radius;
}

void Hazard::draw(const Brush& brush) const {
  const coinop::Canvas canvas = brush.canvas.at(position).rotated(angle);
  const float reach = length(world.size());
  const float back = owner.is_set() ? 0 : reach;
  const auto shape = [&](float size, const coinop::Style& style) {
    if (is_line) return canvas.rect({-back, -size, back + reach, 2 * size}, style);
    canvas.circle({}, size, style);
  };
  if (!is_burning()) {
    // The inside fills as the time runs out.
    const float share = age / warning;
    shape(radius,
          {.fill = palette::red.faded(0.07F), .stroke = palette::red.faded(0.4F + 0.5F * share), .width = 0.6F});
    shape(radius * share, {.fill = palette::red.faded(0.18F)});
    if (is_line) return;
    for (int mark = 0; mark < 4; ++mark) {
      const coinop::Vec2 out = coinop::heading(share + static_cast<float>(mark) * coinop::pi / 2) * radius;
      canvas.line(out * 0.8F, out * 1.12F, {.color = palette::red});
    }
    return;
  }
  if (damage == 0) return;
  const float left = std::min((warning + life - age) / 0.25F, 1.0F);
  shape(radius, {.fill = palette::red.faded(0.55F * left), .stroke = palette::red.faded(left)});
  shape(radius * left * (is_line ? 0.4F + 0.1F * coinop::sine(age * 50) : 0.7F),
        {.fill = palette::white.faded(is_line ? 1 : 0.5F * left)});
}

}  // namespace starpath
