#include "starpath/stage/pickup.hpp"

#include <coinop/steering.hpp>

#include "starpath/palette.hpp"
#include "starpath/stage/field.hpp"

namespace starpath {
namespace {

using coinop::Rect;
using coinop::Vec2;

struct Worth {
  coinop::Color color;
  float width;
  int score;
  Cue cue;
  std::string_view text;
  std::optional<Event> event;
};

const Worth& worth_of(Resource resource) {
  // In the order of Resource.
  static constexpr std::array<Worth, 6> worths{{{palette::green, 8, 50, Cue::ammo, "", Event::ammo_pickup},
                                                {palette::blue, 12, 150, Cue::pickup, "+BOOST", Event::boost_pickup},
                                                {palette::red, 12, 0, Cue::pickup, "+HP", Event::hp_pickup},
                                                {palette::yellow, 12, 250, Cue::skill, "+1 SP", Event::sp_pickup},
                                                {palette::white, 16, 200, Cue::attack, "+", {}},
                                                {palette::violet, 16, 1000, Cue::key, "+KEY ", {}}}};
  return worths.at(static_cast<std::size_t>(resource));
}

void draw_cross(const coinop::Canvas& canvas, float reach, coinop::Color color) {
  canvas.rect(Rect::around({}, {2 * reach, reach * 0.7F}), {.fill = color});
  canvas.rect(Rect::around({}, {reach * 0.7F, 2 * reach}), {.fill = color});
}

void draw_key(const coinop::Canvas& canvas, coinop::Color color) {
  canvas.circle({-3.5F, 0}, 2.5F, {.stroke = color, .width = 1.5F});
  for (const Rect& part : {Rect{-1, -0.75F, 7.5F, 1.5F}, Rect{2.5F, 0, 1.3F, 3}, Rect{5.2F, 0, 1.3F, 3}}) {
    canvas.rect(part, {.fill = color});
  }
}

}  // namespace

Pickup::Self Pickup::send(Field& field, Resource resource) {
  const float side = field.random.chance(0.5F) ? 1 : -1;
  const float y = field.pick({48, world.height - 48});
  Self pickup = drop(field, resource, {world.center().x + side * (world.width / 2 + entry_margin), y});
  pickup->velocity = {-side * field.pick({20, 40}), 0};
  return pickup;
}

Pickup::Self Pickup::drop(Field& field, Resource resource, Vec2 position) {
  Self pickup = field.things.spawn<Pickup>();
  const float width = worth_of(resource).width;
  pickup->resource = resource;
  pickup->radius = width / 2;
  pickup->place(position, field.random.angle());
  pickup->velocity = coinop::heading(pickup->angle) * field.pick({10, 20});
  if (resource == Resource::attack) pickup->attack = &field.pick_attack();
  field.embody(pickup, Rect::around({}, {width, width}), classes::pickup,
               {.spin = field.pick({-3, 3}), .sensor = true});
  return pickup;
}

void Pickup::update(const Self& self, Field& field) {
  age += field.dt;
  angle = field.physics.angle(body);
  const bool is_ammo = resource == Resource::ammo;
  if (!world.grown(2 * entry_margin).contains(position) || (is_ammo && age > ammo_seconds)) return self.remove();
  if (anchor) {
    velocity = (*anchor - position) * 3;
  } else if (field.player && distance(field.player->position, position) < field.stat(Stat::magnet)) {
    velocity = coinop::seek(velocity, field.player->position - position, 130, 600 * field.dt);
  } else if (is_ammo && field.player) {
    velocity = coinop::veer(velocity, field.player->position - position, 0.1F * field.dt * coinop::updates_per_second);
  }
}

coinop::Color Pickup::color() const { return attack != nullptr ? attack->color : worth_of(resource).color; }

void Pickup::collect(const Self& self, Field& field) const {
  if (anchor && age < key_flight_seconds) return;
  self.remove();
  Player& player = *field.player;
  const Worth& worth = worth_of(resource);
  std::string text(worth.text);
  switch (resource) {
    case Resource::ammo: player.add_ammo(player[Stat::ammo_gain]); break;
    case Resource::boost: player.add_boost(25); break;
    case Resource::hp: player.add_hp(field, 25); break;
    case Resource::sp: ++field.outcome.skill_points; break;
    case Resource::attack:
      player.set_attack(*attack);
      ++field.outcome.attacks;
      text += attack->name;
      break;
    case Resource::key:
      field.outcome.keys = std::min(field.outcome.keys + 1, key_count);
      text += std::to_string(field.outcome.keys) + "/" + std::to_string(key_count);
      break;
  }
  field.outcome.score += worth.score;
  field.sound(worth.cue, position);
  field.spray(position, color(), 4, 8);
  if (resource == Resource::ammo) {
    field.things.add(Pop{.position = position, .size = 2 * radius, .color = color(), .is_rhombus = true});
  } else {
    field.things.add(
        PickupGlow{.position = position, .width = 2 * radius, .color = color(), .is_round = resource == Resource::hp});
    announce(field, text, *this, color());
  }
  if (worth.event) player.notice(field, *worth.event, position);
}

void Pickup::draw(const Brush& brush) const {
  const coinop::Canvas turned = frame(brush.canvas);
  const coinop::Canvas upright = brush.canvas.at(shown_at(brush.canvas));
  const coinop::Style outline{.fill = lerp(palette::background, color(), 0.12F), .stroke = color()};
  if (resource != Resource::ammo) {
    const float pulse = coinop::wrap(age * (resource == Resource::key ? 1.5F : 0.7F), 0, 1);
    upright.circle({}, radius * (1.5F + 1.5F * pulse), {.stroke = color().faded(0.3F * (1 - pulse)), .width = 0.5F});
  }
  switch (resource) {
    case Resource::ammo: return draw_rhombus(turned.faded(std::min((ammo_seconds - age) / 2, 1.0F)), radius, outline);
    case Resource::boost:
    case Resource::sp:
      draw_rhombus(turned, radius * 1.5F, outline);
      return draw_rhombus(turned, radius * 0.5F, {.fill = color()});
    case Resource::hp:
      upright.circle({}, radius * 1.35F, {.fill = outline.fill, .stroke = palette::white});
      return draw_cross(upright, radius * 0.8F, color());
    case Resource::attack:
      draw_rhombus(upright, radius * 1.75F, outline);
      draw_rhombus(upright, radius * 1.45F, {.stroke = palette::white, .width = 0.5F});
      return upright.text(attack->label, {0.5F, 0.5F},
                          {.font = brush.font, .size = 10, .color = color(), .origin = coinop::Align::center});
    case Resource::key:
      draw_rhombus(turned, radius * 1.6F, outline);
      draw_rhombus(turned.rotated(coinop::pi / 4), radius * 1.6F, {.stroke = color()});
      return draw_key(upright, palette::white);
  }
}

}  // namespace starpath
