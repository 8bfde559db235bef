#include "starpath/stage/field.hpp"

#include <concepts>

#include "starpath/palette.hpp"

namespace starpath {
namespace {

using coinop::Ref;

coinop::CollisionClasses collision_classes() {
  const auto meeting_only = [](std::string_view name, std::initializer_list<std::string_view> others) {
    return coinop::ClassRule{std::string(name), {"all"}, {others.begin(), others.end()}};
  };
  using namespace classes;
  return {meeting_only(player, {rock, craft, enemy_shot, pickup}),
          meeting_only(shot, {rock, craft, enemy_shot}),
          meeting_only(enemy_shot, {player, shot}),
          meeting_only(rock, {player, shot, rock}),
          meeting_only(craft, {player, shot}),
          meeting_only(pickup, {player})};
}

// What happens when the first touches the second. Other pairs, and these the other way round, do nothing.
struct Meeting {
  Field& field;
  bool has_begun;

  // One that stays against the ship hurts again when its invincibility ends.
  void operator()(const Ref<Player>& player, const Ref<Enemy>& enemy) const {
    if (!has_begun && (*player)[Stat::invincibility] == 0) return;
    const int hits = field.outcome.hits;
    player->hit(field, Enemy::contact_damage, {"Collided with ", enemy->kind().title});
    // A chaser would stay on top of the ship, where the gun cannot reach it, so the blow is its last.
    if (field.outcome.hits == hits || !enemy || enemy->kind().course != Course::chase || field.loadout.is_classic)
      return;
    field.shatter(*enemy, palette::red);
    enemy.remove();
  }
  void operator()(const Ref<Player>& /*player*/, const Ref<Pickup>& pickup) const { pickup->collect(pickup, field); }
  void operator()(const Ref<Player>& player, const Ref<Shot>& shot) const {
    player->hit(field, shot->damage(), {"Shot down by ", shot->source()});
    shot->burst(shot, field);
  }
  void operator()(const Ref<Shot>& shot, const Ref<Enemy>& enemy) const {
    if (has_begun) shot->strike(shot, field, enemy);
  }
  void operator()(const Ref<Shot>& one, const Ref<Shot>& other) const {
    if (one->is_solid() || other->is_solid()) return;
    one->burst(one, field);
    other->burst(other, field);
  }
  void operator()(const auto& /*first*/, const auto& /*second*/) const {}
};

}  // namespace

Field::Field(const Rulebook& rules, const Loadout& loadout, std::uint64_t seed, bool directed)
    : rules(rules),
      loadout(loadout),
      seed(seed),
      script(seed, 2),
      random(seed),
      sparkle(seed, 1),
      physics(collision_classes()),
      edge_guard(static_cast<float>(loadout.edge_guard)),
      outcome{.round = loadout.first_round, .keys = loadout.keys} {
  player = Player::launch(*this, loadout);
  if (directed) director.emplace(stat(Stat::sp_spawn));
}

void Field::update(const Controls& wishes, float seconds) {
  controls = wishes;
  dt = seconds;
  noises.clear();
  jolts.clear();
  if (draft) {
    if (const ShipClass* taken = draft->update(controls)) take_class(*taken);
    return;
  }
  edge_guard = std::max(edge_guard - dt, 0.0F);
  room_ = max_things - static_cast<int>(things.size());
  (player ? age_ : since_wreck_) += dt;
  outcome.seconds = static_cast<float>(age_);
  trails.update(dt);
  sparks.update(dt);
  things.each([this]<class Kind>(const Ref<Kind>& ref, Kind& thing) -> void {
    if constexpr (std::derived_from<Kind, Mover>) {
      thing.before = thing.position;
      thing.angle_before = thing.angle;
    } else if constexpr (requires { thing.seconds; }) {
      thing.age += dt;
      if (thing.age >= thing.seconds) ref.remove();
    }
  });

  if (director && player) director->update(*this);
  if (guardian) guardian->update(*this);
  timers.update(dt);
  things.update(*this);
  move_bodies();
  settle_contacts();
  // A ship that was wrecked as its round ended has nothing to choose.
  if (!player) draft.reset();
}

// The ship sets off gently, as the player has been looking at the cards.
void Field::take_class(const ShipClass& taken) {
  draft.reset();
  outcome.classes.push_back(&taken);
  player->promote(taken.gift);
  edge_guard = std::max(edge_guard, float{Loadout::short_guard});
  announce(*this, "+" + taken.name, *player, taken.color);
  sound(Cue::promotion, player->position);
}

float Field::toughness(const EnemyKind& kind) const {
  if (loadout.is_classic) return Director::toughness(outcome.round);
  return kind.course == Course::led ? rules.campaign.guardian_toughness(outcome.round, loadout.points)
                                    : rules.campaign.toughness(outcome.round, loadout.points);
}

float Field::ferocity() const {
  if (loadout.is_classic) return 1;
  const float mercy = is_learning() ? 0.5F : 1;
  return mercy * rules.campaign.ferocity(outcome.round, loadout.points) * (1 + (guardian ? guardian->rage() : 0));
}

void Field::clear_hazards() {
  for (const auto [ref, shot] : things.all<Shot>()) {
    if (shot.side() == Side::enemy) shot.vanish(ref, *this);
  }
  for (const auto [ref, zone] : things.all<Zone>()) {
    if (zone.damage > 0) ref.remove();
  }
  for (const auto [ref, hazard] : things.all<Hazard>()) ref.remove();
}

void Field::move_bodies() {
  things.each([this](const coinop::Life& /*life*/, Mover& mover) { physics.set_velocity(mover.body, mover.velocity); });
  physics.update(dt);
  things.each([this](const coinop::Life& /*life*/, Mover& mover) { mover.position = physics.position(mover.body); });
}

void Field::settle_contacts() {
  for (const auto& touch : physics.events()) {
    if (touch.phase == coinop::Phase::exit) continue;
    const Meeting meeting{*this, touch.phase == coinop::Phase::enter};
    const Owner& first = touch.first.value;
    const Owner& second = touch.second.value;
    if (is_alive(first) && is_alive(second)) std::visit(meeting, first, second);
    if (is_alive(first) && is_alive(second)) std::visit(meeting, second, first);
  }
}

void Field::draw(const Brush& brush) const {
  trails.draw(brush.canvas);
  sparks.draw(brush.canvas);
  if (guardian) guardian->draw(brush);
  things.draw(brush);
}

const Attack& Field::pick_attack() { return random.pick(std::span(rules.attacks).subspan(1)); }

Ref<Enemy> Field::pick_enemy(coinop::Vec2 from, float within) {
  const auto near = things.where<Enemy>(
      [&](const Enemy& enemy) { return enemy.is_on_screen() && distance(enemy.position, from) <= within; });
  return near.empty() ? Ref<Enemy>() : random.pick(near);
}

void Field::spray(coinop::Vec2 position, coinop::Color color, int fewest, int most, float speed) {
  sparks.emit({.look = coinop::Look::spark,
               .count = sparkle.integer(fewest, most),
               .position = position,
               .speed = {speed / 2, speed},
               .drag = 0.98F,
               .life = {0.3F, 0.5F},
               .size = {1, 2},
               .color = color});
}

void Field::shatter(const Mover& mover, coinop::Color color) {
  things.add(Ripple{.position = mover.position, .strength = mover.radius / 3});
  sparks.emit({.look = coinop::Look::shard,
               .count = 4 + static_cast<int>(mover.radius / 2),
               .position = mover.position,
               .scatter = mover.radius * 0.7F,
               .velocity = mover.velocity * 0.4F,
               .speed = {20, 90},
               .drag = 0.85F,
               .life = {0.4F, 0.9F},
               .size = {3, 7},
               .color = color});
  sparks.emit({.look = coinop::Look::ring,
               .position = mover.position,
               .life = {0.35F},
               .size = {mover.radius * 2.6F},
               .color = color.faded(0.6F)});
}

}  // namespace starpath
