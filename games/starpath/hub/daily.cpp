#include "starpath/hub/daily.hpp"

#include <coinop/daily.hpp>

#include "starpath/hub/shopper.hpp"

namespace starpath {

Daily Daily::of(const Hub& hub, int day) {
  coinop::Random random(coinop::daily_seed(hub.setup.config.name, day), 1);
  const SkillTree::Build& build = random.pick(hub.tree.builds);
  Loadout loadout = outfit(hub.rules, hub.tree, build, random.integer(40, 140), key_count);
  loadout.ship = &random.pick(hub.rules.ships);
  loadout.keys = 0;
  return {day, loadout,
          coinop::date_text(day) + ": the " + loadout.ship->name + ", with " + std::to_string(loadout.points) +
              " SP of the " + build.name + " build"};
}

}  // namespace starpath
