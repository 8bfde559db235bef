// How the bot spends its skill points, and how a build is made of a list of goals.
#pragma once

#include <coinop/buttons.hpp>

#include <optional>

#include "starpath/hub/career.hpp"

namespace starpath {

// The first of a build's goals that is missing and fits, or else the next node on the way: whichever it can pay for.
std::optional<NodeIndex> next_purchase(const Career& career, const SkillTree::Build& build);
// What a pilot with `points` to spend on a build, and `keys` in hand, would fly the first ship with.
Loadout outfit(const Rulebook& rules, const SkillTree& tree, const SkillTree::Build& build, int points, int keys);
// The first of the fewest arrow keys that take the cursor to another node, if any do.
std::optional<coinop::Key> arrow_towards(const SkillTree& tree, NodeIndex from, NodeIndex to);

}  // namespace starpath
