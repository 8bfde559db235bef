#include "starpath/stage/deeds.hpp"

#include "starpath/palette.hpp"
#include "starpath/stage/field.hpp"
#include "starpath/stage/gun.hpp"

namespace starpath {
namespace {

struct Performer {
  Field& field;
  Player& player;
  coinop::Vec2 where;

  void operator()(const deed::Fire& deed) const {
    const coinop::Color color = player.attack().color;
    fire(field, deed.volley,
         deed.at_event ? Gun{.position = where, .angle = player.angle, .color = color}
                       : Gun{.owner = field.player, .color = color});
  }
  void operator()(const deed::Echo& deed) const {
    field.timers.after(deed.delay, [&field = field, &deed] { field.player->fire_attack(field, deed.angle); },
                       {.owner = field.player});
  }
  void operator()(const deed::Restore& deed) const {
    switch (deed.resource) {
      case Resource::ammo: return player.add_ammo(deed.amount + deed.share * player[Stat::ammo]);
      // Or a ship that boost makes proof against damage could stay so for ever.
      case Resource::boost:
        return player.add_boost(player.is_phased() ? 0 : deed.amount + deed.share * player[Stat::boost]);
      case Resource::hp: return player.mend(field, deed.amount + deed.share * player[Stat::hp]);
      default: field.outcome.skill_points += static_cast<int>(deed.amount);
    }
  }
  void operator()(const deed::Spawn& deed) const {
    if (deed.resource == Resource::ammo) {
      Pickup::drop(field, deed.resource, where);
    } else {
      Pickup::send(field, deed.resource);
    }
  }
  void operator()(const deed::Buff& deed) const { player.affect(deed.stats, deed.seconds); }
  void operator()(const deed::Zone& deed) const {
    field.things.add(Zone{.position = field.random.point_in(world.grown(-32)),
                          .radius = field.pick(deed.radius) * player[Stat::area],
                          .life = deed.seconds,
                          .stats = &deed.stats,
                          .color = palette::green});
  }
  void operator()(const deed::NewAttack& /*deed*/) const {
    const Attack& attack = field.pick_attack();
    player.set_attack(attack);
    announce(field, "+" + attack.name, player, attack.color);
    field.sound(Cue::attack, player.position);
  }
};

}  // namespace

void perform(Field& field, const Deed& deed, coinop::Vec2 where) {
  if (field.take_room()) std::visit(Performer{field, *field.player, where}, deed);
}

}  // namespace starpath
