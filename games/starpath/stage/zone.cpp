#include "starpath/stage/zone.hpp"

#include "starpath/stage/field.hpp"

namespace starpath {

void Zone::update(const coinop::Ref<Zone>& self, Field& field) {
  age += field.dt;
  if (age >= life) return self.remove();
  if (!field.player || distance(field.player->position, position) > radius) return;
  field.player->affect(*stats, field.dt);
  if (damage > 0) field.player->burn(field, damage, {"Mired by ", source});
}

void Zone::draw(const Brush& brush) const {
  const float size = radius * coinop::ease::cubic_out(std::min({age * 4, (life - age) * 4, 1.0F}));
  const coinop::Canvas& canvas = brush.canvas;
  canvas.circle(position, size, {.fill = color.faded(0.1F), .stroke = color.faded(0.55F), .width = 0.75F});
  const float pulse = coinop::wrap(age, 0, 1);
  canvas.circle(position, size * pulse, {.stroke = color.faded(0.35F * (1 - pulse)), .width = 0.75F});
}

}  // namespace starpath
