// What comes for the hero under the quick rules: icicles, avalanches and the owl.
#include <algorithm>

#include "platformer/stage.hpp"

namespace platformer {

void Stage::move_icicles() {
  using Hold = Icicle::State;
  for (const auto [ref, icicle] : things_.all<Icicle>()) {
    switch (icicle.state.update(dt)) {
      case Hold::hanging:
        if (!icicle.watched.contains(hero_.body().box.center())) break;
        icicle.state.go(Hold::shaking);
        note(What::cracked, icicle.body.box.center());
        break;
      case Hold::shaking: icicle.state.after(0.3F, Hold::falling); break;
      case Hold::falling:
        icicle.body.move_to(icicle.body.box.moved({0, quick_movement.falling_weight * icicle.state.age() * dt}));
        defeat_walkers_in(icicle.body.box);
        if (icicle.body.box.bottom() < icicle.watched.bottom()) break;
        note(What::shattered, feet_of(icicle.body.box));
        icicle.body = {icicle.home()};
        icicle.state.go(Hold::growing);
        break;
      case Hold::growing: icicle.state.after(Icicle::grows_in, Hold::hanging); break;
    }
  }
}

// One that has fallen behind speeds up, so that it is never far off the screen.
void Stage::move_avalanches() {
  for (const auto [ref, avalanche] : things_.all<Avalanche>()) {
    avalanche.front_before = avalanche.front;
    if (state_.is(State::cleared)) continue;
    const float lag = std::clamp(hero_.feet().x - avalanche.front - 3 * tile, 0.0F, 4 * tile);
    avalanche.front += (avalanche.thing->speed + lag) * dt;
  }
}

void Stage::move_owl(Owl& owl) {
  owl.update(hero_.feet());
  if (!owl.has_just_begun()) return;
  const Owl::Act act = owl.act();
  if (act == Owl::Act::dazed) note(What::slammed, owl.feet());
  if (act == Owl::Act::aiming || act == Owl::Act::lining_up || act == Owl::Act::ruffling)
    note(What::screeched, owl.feet());
}

}  // namespace platformer
