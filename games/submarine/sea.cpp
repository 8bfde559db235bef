#include "submarine/sea.hpp"

namespace submarine {
namespace {

using coinop::Ref;
using Kind = Happening::Kind;

constexpr int pearl_points = 200;
constexpr int mine_points = 50;
constexpr int squad_points = 100;  // for each member
constexpr int spare_upgrade_points = 2000;
constexpr int blast_damage = 10;

coinop::CollisionClasses sea_classes() {
  const auto meets_only = [](std::string name, std::vector<std::string> others) {
    return coinop::ClassRule{.name = std::move(name), .ignores = {"all"}, .except = std::move(others)};
  };
  return {meets_only("hull", {"creature", "jellyfish", "mine", "pickup"}),
          meets_only("cabin", {"boss", "orb", "lance"}),
          meets_only("torpedo", {"creature", "mine", "boss", "weak_spot"}),
          meets_only("creature", {"hull", "torpedo"}),
          meets_only("mine", {"hull", "torpedo"}),
          meets_only("jellyfish", {"hull"}),
          meets_only("pickup", {"hull"}),
          meets_only("boss", {"cabin", "torpedo"}),
          meets_only("weak_spot", {"torpedo"}),
          meets_only("lance", {"cabin"}),
          meets_only("orb", {"cabin"})};
}

// Later waves bring more kills, and would otherwise keep a salvo and a shield going for ever.
coinop::ChanceBag<std::optional<Gift>> drops_after(int bosses, const Rules& rules) {
  if (rules.has_upgrades) return {{std::nullopt, 5}, {Gift::pearl, 1}};
  return {{std::nullopt, 22 + 24 * bosses}, {Gift::pearl, 8 + 8 * bosses}, {Gift::salvo, 1}, {Gift::shield, 1}};
}

template <class... Doomed>
void remove_all(Sea::Things& things) {
  (things.each([](const Ref<Doomed>& ref, Doomed& /*thing*/) { ref.remove(); }), ...);
}

}  // namespace

Sea::Sea(std::uint64_t seed, const Rules& rules)
    : rules_(&rules), random_(seed), world_(sea_classes(), 128), drops_(drops_after(0, rules)) {
  launch_sub();
}

void Sea::update(const Controls& controls, float dt) {
  happenings_.clear();
  timers_.update(dt);
  if (sub_) sub_->controls = controls;
  things_.update(*this, dt);
  if (sub_) prey_ = sub_->body.position;
  if (sub_ && controls.fire && sub_->loaded) fire();

  place_colliders();
  world_.update();
  if (world_.events().empty()) return;
  resolve_torpedoes();
  resolve_sub();
}

Ref<Boss> Sea::summon_boss(const BossPlan& plan) {
  boss_ = add(Boss(plan));
  boss_->weak_spot_collider = world_.add(boss_->weak_spot(), "weak_spot", boss_, boss_);
  boss_->grow_limbs(*this);
  return boss_;
}

int Sea::enlist_squad(int size) {
  squads_.push_back({size});
  return static_cast<int>(squads_.size()) - 1;
}

void Sea::issue_weapon(int level) {
  least_weapon_ = level;
  weapon_ = std::max(weapon_, level);
}

void Sea::launch_sub() {
  sub_ = add(Sub{rules_});
  sub_->cabin_collider = world_.add(sub_->cabin(), "cabin", sub_, sub_);
}

void Sea::restart() {
  over_ = lives_ == 0;
  if (over_) return;
  clear_dangers();
  remove_all<Torpedo>(things_);
  if (boss_) boss_->withdraw();
  launch_sub();
  sub_->grace = grace_seconds;
  tell({Kind::sub_arrived, rules_->start});
}

void Sea::clear_dangers() {
  remove_all<Jellyfish, Mine, Orb, Lance>(things_);
  for (const auto [ref, creature] : things_.all<Creature>()) {
    if (!creature.is_harmless()) ref.remove();
  }
}

void Sea::clear_all() { remove_all<Torpedo, Creature, Jellyfish, Mine, Orb, Lance, Pickup>(things_); }

void Sea::fire() {
  rules_->has_upgrades ? fire_weapon(*this, *sub_, weapon_) : fire_classic_torpedoes(*this, *sub_);
  ++sub_->volleys;
  sub_->loaded = false;
  timers_.after(Sub::reload_seconds, [this] { sub_->loaded = true; }, {.owner = sub_});
  tell({Kind::shot, sub_->body.position});
}

void Sea::place_colliders() {
  things_.each([this](const auto& ref, auto& thing) -> void {
    world_.move(thing.body.collider, thing.shape());
    if constexpr (requires { thing.has_left(); }) {
      if (thing.has_left()) ref.remove();
    }
  });
  if (sub_) world_.move(sub_->cabin_collider, sub_->cabin());
  if (boss_) world_.move(boss_->weak_spot_collider, boss_->weak_spot());
}

// An earlier event may have used up either side, so one torpedo never kills two, nor two torpedoes one.
void Sea::resolve_torpedoes() {
  for (const World::Event& event : world_.entered({"torpedo"})) {
    const auto& torpedo = std::get<Ref<Torpedo>>(event.first.value);
    const Owner& target = event.second.value;
    if (!torpedo || !is_alive(target)) continue;
    if (const auto* creature = std::get_if<Ref<Creature>>(&target)) {
      wound(*creature, torpedo->damage());
      if (torpedo->warhead == Warhead::harpoon && !*creature) continue;
    } else if (const auto* mine = std::get_if<Ref<Mine>>(&target)) {
      blow_up(*mine);
    } else if (const auto* limb = std::get_if<Ref<Limb>>(&target); limb != nullptr && (*limb)->is_armored) {
      tell({Kind::boss_unhurt, torpedo->body.position});
    } else {
      strike_boss(*torpedo, event.second.id == boss_->weak_spot_collider);
    }
    torpedo.remove();
  }
}

// Not only what has just entered: a grace may run out in the middle of something.
void Sea::resolve_sub() {
  for (const World::Event& event : world_.touching({"hull", "cabin"})) {
    const Owner& other = event.second.value;
    if (!sub_ || !is_alive(other)) continue;
    if (const auto* pickup = std::get_if<Ref<Pickup>>(&other)) {
      collect(*pickup);
      continue;
    }
    if (const auto* creature = std::get_if<Ref<Creature>>(&other); creature && (*creature)->is_harmless()) {
      kill(*creature);
      continue;
    }
    if (const auto* mine = std::get_if<Ref<Mine>>(&other)) blow_up(*mine);
    harm_sub();
  }
}

void Sea::strike_boss(const Torpedo& torpedo, bool on_weak_spot) {
  const bool is_critical = on_weak_spot && boss_->is_exposed();
  const int damage = torpedo.damage() * (is_critical ? Boss::weak_spot_factor : 1);
  const Vec2 place = torpedo.body.position;
  if (!boss_->hurt(*this, damage)) return tell({Kind::boss_unhurt, place});
  award(is_critical ? Kind::weak_spot_hit : Kind::boss_hit, place, 10 * damage);
}

void Sea::wound(const Ref<Creature>& creature, int damage) {
  creature->health -= damage;
  creature->hurt_at = creature->body.age;
  if (creature->health <= 0) return kill(creature);
  tell({Kind::wound, creature->body.position - Vec2{creature->traits().size.x / 2, 0}});
}

void Sea::kill(const Ref<Creature>& creature) {
  const Vec2 place = creature->body.position;
  award(Kind::kill, place, creature->points() * multiplier());
  if (const std::optional<int> number = creature->squad) {
    Squad& squad = squads_.at(static_cast<std::size_t>(*number));
    if (++squad.kills == squad.size) award(Kind::squad_sunk, place, squad_points * squad.size * multiplier());
  }
  const std::optional<Gift> gift = creature->cargo ? creature->cargo : drops_.next(random_);
  if (gift) add(Pickup{{place}, *gift});
  creature.remove();
  ++kills_;
  ++chain_;
  timers_.cancel(chain_timer_);
  chain_timer_ = timers_.after(chain_seconds, [this] { chain_ = 0; });
}

void Sea::blow_up(const Ref<Mine>& mine) {
  const coinop::Circle blast{mine->body.position, Mine::blast_radius};
  mine.remove();
  award(Kind::mine_blown, blast.center, mine_points * multiplier());
  for (const Owner& caught : world_.in_area(blast, {"creature", "jellyfish", "mine"})) {
    if (const auto* creature = std::get_if<Ref<Creature>>(&caught)) {
      wound(*creature, blast_damage);
    } else if (const auto* next = std::get_if<Ref<Mine>>(&caught)) {
      timers_.after(0.15F, [this, fused = *next] { blow_up(fused); }, {.owner = *next});
    } else if (const auto* jellyfish = std::get_if<Ref<Jellyfish>>(&caught)) {
      award(Kind::kill, (*jellyfish)->body.position, 300 * multiplier());
      jellyfish->remove();
    }
  }
}

void Sea::collect(const Ref<Pickup>& pickup) {
  const Vec2 place = pickup->body.position;
  switch (pickup->gift) {
    case Gift::pearl: award(Kind::pearl_taken, place, pearl_points * multiplier()); break;
    case Gift::salvo: sub_->salvo = salvo_seconds; break;
    case Gift::shield: sub_->shielded = true; break;
    case Gift::upgrade:
      if (weapon_ == max_weapon) {
        award(Kind::pearl_taken, place, spare_upgrade_points);
      } else {
        ++weapon_;
        tell({Kind::upgraded, place});
      }
      break;
  }
  if (pickup->gift == Gift::salvo || pickup->gift == Gift::shield) tell({Kind::gift_taken, place});
  pickup.remove();
}

void Sea::tow_sub(Vec2 velocity) {
  if (sub_) sub_->tow = velocity;
}

void Sea::burn(Vec2 from, Vec2 to) {
  if (world_.cast(from, to, {"cabin"})) harm_sub();
}

void Sea::harm_sub() {
  if (sub_->grace > 0 || (boss_ && boss_->state() == Boss::State::sink)) return;
  if (sub_->shielded) {
    sub_->shielded = false;
    sub_->grace = grace_seconds;
    return tell({Kind::shield_lost, sub_->body.position});
  }
  tell({Kind::sub_lost, sub_->body.position});
  sub_.remove();
  --lives_;
  ++losses_;
  weapon_ = std::max(weapon_ - 1, least_weapon_);
  timers_.finish(chain_timer_);
  timers_.after(restart_seconds, [this] { restart(); });
}

void Sea::reward_for(const Boss& boss) {
  award(Kind::boss_gone, boss.body.position, boss.plan().points());
  drops_ = drops_after(boss.plan().rank, *rules_);
  if (!over_) lives_ = std::min(lives_ + 1, max_lives);
  for (int pearl = 0; pearl < 8; ++pearl)
    add(Pickup{{boss.body.position + coinop::heading(coinop::tau * static_cast<float>(pearl) / 8) * 56}});
}

void Sea::award(Kind kind, Vec2 position, int points) {
  if (over_) points = 0;  // the score is on the table by now
  score_ += points;
  tell({kind, position, points});
}

}  // namespace submarine
