#include "submarine/sea.hpp"

namespace submarine {
namespace {

using coinop::Ref;
using Kind = Happening::Kind;

constexpr int pearl_points = 200;
constexpr int mine_points = 50;

coinop::CollisionClasses sea_classes() {
  const auto meets_only = [](std::string name, std::vector<std::string> others) {
    return coinop::ClassRule{.name = std::move(name), .ignores = {"all"}, .except = std::move(others)};
  };
  return {meets_only("hull", {"creature", "jellyfish", "mine", "pickup"}),
          meets_only("cabin", {"angler", "orb"}),
          meets_only("torpedo", {"creature", "mine", "angler", "lure"}),
          meets_only("creature", {"hull", "torpedo"}),
          meets_only("mine", {"hull", "torpedo"}),
          meets_only("jellyfish", {"hull"}),
          meets_only("pickup", {"hull"}),
          meets_only("angler", {"cabin", "torpedo"}),
          meets_only("lure", {"torpedo"}),
          meets_only("orb", {"cabin"})};
}

// Later waves bring more kills, and would otherwise keep a salvo and a shield going for ever.
coinop::ChanceBag<std::optional<Gift>> drops_after(int bosses) {
  return {{std::nullopt, 22 + 24 * bosses}, {Gift::pearl, 8 + 8 * bosses}, {Gift::salvo, 1}, {Gift::shield, 1}};
}

template <class... Doomed>
void remove_all(Sea::Things& things) {
  (things.each([](const Ref<Doomed>& ref, Doomed& /*thing*/) { ref.remove(); }), ...);
}

}  // namespace

Sea::Sea(std::uint64_t seed) : random_(seed), world_(sea_classes(), 128), drops_(drops_after(0)) { launch_sub(); }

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

Ref<Angler> Sea::summon_boss(int rank) {
  boss_ = add(Angler(rank));
  boss_->lure_collider = world_.add(boss_->lure(), "lure", boss_, boss_);
  return boss_;
}

void Sea::launch_sub() {
  sub_ = add(Sub{});
  sub_->cabin_collider = world_.add(sub_->cabin(), "cabin", sub_, sub_);
}

void Sea::restart() {
  over_ = lives_ == 0;
  if (over_) return;
  clear_dangers();
  remove_all<Torpedo>(things_);
  if (boss_) boss_->withdraw(*this);
  launch_sub();
  sub_->grace = grace_seconds;
  tell({Kind::sub_arrived, Sub::start});
}

void Sea::clear_dangers() { remove_all<Creature, Jellyfish, Mine, Orb>(things_); }

void Sea::fire() {
  const Vec2 nose = sub_->body.position + Vec2{(Sub::size.x + Torpedo::size.x) / 2, 0};
  const float push = sub_->controls.move.x;
  const float boost = push == 0 ? 0 : std::copysign(Sub::speed / 2, push);
  const Body body{nose, {Torpedo::launch_speed + boost, 0}};
  add(Torpedo{body});
  if (sub_->salvo > 0) {
    for (const float slope : {-0.2F, 0.2F}) add(Torpedo{body, slope});
  }
  sub_->loaded = false;
  timers_.after(Sub::reload_seconds, [this] { sub_->loaded = true; }, {.owner = sub_});
  tell({Kind::shot, nose});
}

void Sea::place_colliders() {
  things_.each([this](const auto& ref, auto& thing) -> void {
    world_.move(thing.body.collider, thing.shape());
    if constexpr (requires { thing.has_left(); }) {
      if (thing.has_left()) ref.remove();
    }
  });
  if (sub_) world_.move(sub_->cabin_collider, sub_->cabin());
  if (boss_) world_.move(boss_->lure_collider, boss_->lure());
}

// An earlier event may have used up either side, so one torpedo never kills two, nor two torpedoes one.
void Sea::resolve_torpedoes() {
  for (const World::Event& event : world_.entered({"torpedo"})) {
    const auto& torpedo = std::get<Ref<Torpedo>>(event.first.value);
    const Owner& target = event.second.value;
    if (!torpedo || !is_alive(target)) continue;
    if (const auto* creature = std::get_if<Ref<Creature>>(&target)) {
      kill(*creature);
    } else if (const auto* mine = std::get_if<Ref<Mine>>(&target)) {
      blow_up(*mine);
    } else {
      strike_boss(torpedo, event.second.id == boss_->lure_collider);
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
    if (const auto* mine = std::get_if<Ref<Mine>>(&other)) blow_up(*mine);
    harm_sub();
  }
}

void Sea::strike_boss(const Ref<Torpedo>& torpedo, bool on_lure) {
  const int damage = on_lure ? Angler::lure_damage : 1;
  const Vec2 place = torpedo->body.position;
  if (!boss_->hurt(*this, damage)) return tell({Kind::boss_unhurt, place});
  award(on_lure ? Kind::lure_hit : Kind::boss_hit, place, 10 * damage);
}

void Sea::kill(const Ref<Creature>& creature) {
  const Vec2 place = creature->body.position;
  award(Kind::kill, place, creature->points() * multiplier());
  creature.remove();
  if (const std::optional<Gift>& gift = drops_.next(random_)) add(Pickup{{place}, *gift});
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
      kill(*creature);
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
  }
  if (pickup->gift != Gift::pearl) tell({Kind::gift_taken, place});
  pickup.remove();
}

void Sea::burn(Vec2 from, Vec2 to) {
  if (world_.cast(from, to, {"cabin"})) harm_sub();
}

void Sea::harm_sub() {
  if (sub_->grace > 0 || (boss_ && boss_->state() == Angler::State::sink)) return;
  if (sub_->shielded) {
    sub_->shielded = false;
    sub_->grace = grace_seconds;
    return tell({Kind::shield_lost, sub_->body.position});
  }
  tell({Kind::sub_lost, sub_->body.position});
  sub_.remove();
  --lives_;
  timers_.finish(chain_timer_);
  timers_.after(restart_seconds, [this] { restart(); });
}

void Sea::reward_for(const Angler& boss) {
  award(Kind::boss_gone, boss.body.position, boss.points());
  drops_ = drops_after(boss.rank());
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
