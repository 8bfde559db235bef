// A sea with no waves, for the tests to fill.
#pragma once

#include <vector>

#include "submarine/sea.hpp"
#include "support/support.hpp"

namespace submarine {

using coinop::ElementsAre;
using coinop::near;
using Told = Happening::Kind;

inline constexpr float step = coinop::Tick::dt;
inline constexpr Controls firing{.fire = true};

class Dive : public testing::Test {
 protected:
  explicit Dive(const Rules& rules = classic_rules) : sea(1, rules) {}

  void run(int updates, Controls controls = {}) {
    for (int i = 0; i < updates; ++i) {
      sea.update(controls, step);
      for (const Happening& happening : sea.happenings()) told.push_back(happening.kind);
    }
  }
  // Returns how many updates it took. Throws if a minute is not enough.
  int run_until(const std::function<bool()>& done, Controls controls = {}) {
    int updates = 0;
    for (; !done(); ++updates) {
      if (updates == 3600) throw std::logic_error("it never happened");
      run(1, controls);
    }
    return updates;
  }
  void sail_to(Vec2 goal) {
    for (int i = 0; i < 300 && distance(sub().body.position, goal) > 1e-4F; ++i)
      run(1, {(goal - sub().body.position) / (sea.rules().speed * step)});
  }

  coinop::Ref<Creature> add(Species species, Vec2 position) { return sea.add(Creature(species, position)); }
  // A torpedo that arrives there in the next update.
  coinop::Ref<Torpedo> shoot_at(Vec2 position) { return sea.add(Torpedo{{position}}); }
  // Returns the points that it gave.
  std::int64_t kill(Species species = Species::squid) {
    const std::int64_t before = sea.score();
    shoot_at(add(species, {700, 500})->body.position);
    run(1);
    return sea.score() - before;
  }
  void ram() {
    add(Species::squid, sub().body.position);
    run(1);
  }
  void lose_sub() {
    run_until([this] { return sea.sub() != nullptr && sub().grace == 0; });
    ram();
  }
  void give(Gift gift) {
    sea.add(Pickup{{sub().body.position}, gift});
    run(1);
  }

  const Sub& sub() const {
    if (sea.sub() == nullptr) throw std::logic_error("there is no submarine");
    return *sea.sub();
  }
  template <class Thing>
  std::vector<Thing> all() const {
    std::vector<Thing> found;
    for (const auto [life, thing] : sea.things().all<Thing>()) found.push_back(thing);
    return found;
  }
  template <class Thing>
  std::size_t count() const {
    return sea.things().count<Thing>();
  }
  std::ptrdiff_t times(Told kind) const { return std::ranges::count(told, kind); }

  Sea sea;
  std::vector<Told> told;
};

class CampaignDive : public Dive {
 protected:
  static constexpr Vec2 middle{200, 300};

  CampaignDive() : Dive(campaign_rules) { sail_to(middle); }
};

}  // namespace submarine
