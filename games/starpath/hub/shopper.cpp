#include "starpath/hub/shopper.hpp"

#include <array>
#include <vector>

namespace starpath {

std::optional<NodeIndex> next_purchase(const Career& career, const SkillTree::Build& build) {
  for (const NodeIndex goal : build.goals) {
    const Offer offer = career.offer(goal);
    if (offer.refusal == Refusal::none) return goal;
    if (offer.refusal != Refusal::too_dear) continue;
    const NodeIndex first = offer.path.front();
    return career.offer(first).refusal == Refusal::none ? std::optional(first) : std::nullopt;
  }
  return std::nullopt;
}

Loadout outfit(const Rulebook& rules, const SkillTree& tree, const SkillTree::Build& build, int points, int keys) {
  coinop::Saves scratch;
  Career career(rules, tree, scratch);
  career.endow(points, keys);
  while (const std::optional<NodeIndex> node = next_purchase(career, build)) career.buy(*node);
  Loadout loadout = career.loadout(0);
  loadout.edge_guard = Loadout::short_guard;
  loadout.skill_points = 0;
  return loadout;
}

std::optional<coinop::Key> arrow_towards(const SkillTree& tree, NodeIndex from, NodeIndex to) {
  using coinop::Key;
  using Arrow = std::pair<Key, coinop::Vec2>;
  constexpr std::array<Arrow, 4> arrows{
      {{Key::left, {-1, 0}}, {Key::right, {1, 0}}, {Key::up, {0, -1}}, {Key::down, {0, 1}}}};
  std::vector<std::optional<Key>> first_key(tree.nodes.size());
  std::vector<NodeIndex> reached{from};
  for (std::size_t next = 0; next < reached.size() && !first_key[to]; ++next) {
    const NodeIndex here = reached[next];
    for (const auto& [key, direction] : arrows) {
      const NodeIndex there = tree.step(here, direction);
      if (there == from || first_key[there]) continue;
      first_key[there] = first_key[here].value_or(key);
      reached.push_back(there);
    }
  }
  return first_key[to];
}

}  // namespace starpath
