#include "starpath/hub/career.hpp"

#include <algorithm>
#include <set>
#include <utility>

namespace starpath {
namespace {

using coinop::Data;

// Version 1 had no achievements and no rent.
constexpr int career_version = 2;

}  // namespace

Career::Career(const Rulebook& rules, const SkillTree& tree, coinop::Saves& saves)
    : rules_(&rules), tree_(&tree), saves_(&saves) {
  saves.load("career", career_version, [this](const Data& save, int version) { read(save, version); });
}

void Career::read(const Data& save, int version) {
  State state{.loop = save["loop"].integer(1, max_count),
              .skill_points = save["skill_points"].integer(0, max_count),
              .keys = save["keys"].integer(0, key_count),
              .flights = save["flights"].integer(0, max_count),
              .best_round = save["best_round"].integer(0, max_count)};
  // All that was paid is owed back, but for what can be kept.
  const int rent = version >= 2 ? save["rent"].integer(0, max_count) : 0;
  std::int64_t owed = rent;
  std::map<NodeIndex, int> saved_nodes;
  for (const Data& entry : save["nodes"].fields()) {
    owed += entry.integer(0, 1000);
    if (const std::optional<NodeIndex> node = tree_->find(entry.key())) saved_nodes[*node] = entry.integer();
  }
  for (const NodeIndex node : tree_->reach([&saved_nodes](NodeIndex node) { return saved_nodes.contains(node); })) {
    const int due = rent_for(static_cast<int>(state.nodes.size()) + 1 - cap_in(state.loop, state.keys));
    if (node == SkillTree::root || due > rent) continue;
    owed -= state.nodes[node] = saved_nodes[node];
    state.rent = due;
  }
  owed -= state.rent;
  for (const Data& entry : save["ships"].fields()) {
    const int paid = entry.integer(0, 1000);
    const Ship* ship = rules_->ship(entry.key());
    if (ship == nullptr || !state.ships.emplace(index_of(*ship), paid).second) owed += paid;
  }
  const Ship* chosen = rules_->ship(save["ship"].text());
  const Data progress = version >= 2 ? save["achievements"] : Data::table();
  for (const Data& entry : progress.fields()) entry.integer(0);

  progress_ = progress;
  state_ = std::move(state);
  if (chosen != nullptr && owns(*chosen)) state_.ship = index_of(*chosen);
  refunded_ = static_cast<int>(std::min<std::int64_t>(owed, max_count));
  earn(refunded_);
}

void Career::store() {
  const int due = rent_for(node_count() - node_cap());
  earn(std::exchange(state_.rent, due) - due);
  Data nodes = Data::table();
  for (const auto& [node, paid] : state_.nodes) nodes.set(tree_->nodes[node].id, paid);
  Data ships = Data::table();
  for (const auto& [index, paid] : state_.ships) ships.set(rules_->ships[index].name, paid);
  saves_->store("career", career_version,
                Data::table({{"loop", state_.loop},
                             {"skill_points", state_.skill_points},
                             {"keys", state_.keys},
                             {"flights", state_.flights},
                             {"best_round", state_.best_round},
                             {"ship", ship().name},
                             {"ships", ships},
                             {"nodes", nodes},
                             {"rent", state_.rent},
                             {"achievements", progress_}}));
}

Offer Career::offer(NodeIndex node) const {
  if (owns(node)) return {.path = {}, .refusal = Refusal::owned};
  // Dijkstra's search, from the node to whatever is owned: by skill points, then by the number of nodes.
  using Price = std::pair<int, int>;
  std::vector<NodeIndex> towards_goal(tree_->nodes.size(), node);
  std::vector<bool> seen(tree_->nodes.size());
  std::set<std::pair<Price, NodeIndex>> frontier{{{tree_->nodes[node].cost(), 1}, node}};
  seen[node] = true;
  while (!owns(frontier.begin()->second)) {
    const auto [price, here] = frontier.extract(frontier.begin()).value();
    for (const NodeIndex link : tree_->nodes[here].links) {
      // A node costs the same from every side, so the first way to it is the cheapest.
      if (seen[link]) continue;
      seen[link] = true;
      towards_goal[link] = here;
      frontier.emplace(owns(link) ? price : Price{price.first + tree_->nodes[link].cost(), price.second + 1}, link);
    }
  }
  Offer result{.path = {}, .cost = frontier.begin()->first.first};
  for (NodeIndex here = frontier.begin()->second; here != node;) result.path.push_back(here = towards_goal[here]);
  const int past_cap = node_count() + static_cast<int>(result.path.size()) - node_cap();
  result.cost += result.rent = rent_for(past_cap) - state_.rent;
  if (result.cost > state_.skill_points) result.refusal = Refusal::too_dear;
  if (past_cap > most_past_cap) result.refusal = Refusal::over_cap;
  return result;
}

Refusal Career::buy(NodeIndex node) {
  const Offer deal = offer(node);
  if (deal.refusal != Refusal::none) return deal.refusal;
  for (const NodeIndex step : deal.path) state_.nodes[step] = tree_->nodes[step].cost();
  state_.skill_points -= deal.cost - deal.rent;
  store();
  return Refusal::none;
}

int Career::paid_for(NodeIndex node) const {
  const auto found = state_.nodes.find(node);
  return found != state_.nodes.end() ? found->second : 0;
}

Refusal Career::check_refund(NodeIndex node) const {
  if (node == SkillTree::root) return Refusal::is_root;
  if (!owns(node)) return Refusal::not_owned;
  // The root is among those reached, and stands in for the node in the count.
  const auto reached = tree_->reach([&](NodeIndex other) { return other != node && owns(other); });
  return reached.size() == state_.nodes.size() ? Refusal::none : Refusal::holds_others;
}

Refusal Career::refund(NodeIndex node) {
  if (const Refusal refusal = check_refund(node); refusal != Refusal::none) return refusal;
  earn(paid_for(node));
  state_.nodes.erase(node);
  store();
  return Refusal::none;
}

int Career::refund_all() {
  int points = 0;
  for (const auto& [node, paid] : state_.nodes) points += paid;
  earn(points);
  points += state_.rent;
  state_.nodes.clear();
  store();
  return points;
}

Refusal Career::board(const Ship& ship) {
  if (!owns(ship)) {
    if (ship.cost > state_.skill_points) return Refusal::too_dear;
    state_.skill_points -= state_.ships[index_of(ship)] = ship.cost;
  }
  state_.ship = index_of(ship);
  store();
  return Refusal::none;
}

std::vector<Loadout::Skill> Career::skills() const {
  std::vector<Loadout::Skill> result;
  for (const Passive& passive : rules_->passives) {
    int ranks = 0;
    for (const auto& [node, paid] : state_.nodes) {
      if (tree_->nodes[node].passive == &passive) ranks += tree_->nodes[node].ranks;
    }
    if (ranks > 0) result.push_back({&passive, ranks});
  }
  return result;
}

Loadout Career::loadout(std::int64_t best_score) const {
  int points = 0;
  for (const auto& [node, paid] : state_.nodes) points += tree_->nodes[node].cost();
  return {.ship = &ship(),
          .skills = skills(),
          .points = points,
          .keys = state_.keys,
          .edge_guard = state_.best_round < 3 ? Loadout::newcomers_guard : Loadout::short_guard,
          .skill_points = state_.skill_points,
          .best_score = best_score};
}

Earnings Career::bank(const Outcome& outcome) {
  const int new_keys = std::clamp(outcome.keys, state_.keys, key_count) - state_.keys;
  const Earnings earnings{outcome.skill_points, outcome.round - 1, new_keys * key_bounty, new_keys};
  earn(earnings.total());
  state_.keys += new_keys;
  state_.flights = std::min(state_.flights + 1, max_count);
  state_.best_round = std::clamp(outcome.round, state_.best_round, max_count);
  store();
  return earnings;
}

int Career::progress(const Achievement& achievement) const {
  const Data* best = progress_.find(achievement.id);
  return best != nullptr ? std::min(best->integer(), achievement.goal) : 0;
}

std::vector<const Achievement*> Career::award(std::span<const Achievement> all, const Loadout& loadout,
                                              const Outcome& outcome) {
  // In the order of Measure.
  const Measures measures{outcome.round, outcome.score, outcome.kills, outcome.guardians, outcome.flawless_guardians,
                          outcome.quick_guardians, outcome.unhurt_rounds, std::ssize(outcome.classes), outcome.attacks,
                          outcome.skill_points, static_cast<int>(outcome.boost_seconds), state_.best_round,
                          // An earlier loop ended with every key.
                          state_.loop > 1 ? key_count : state_.keys, node_count(), std::ssize(state_.ships) + 1,
                          state_.loop};
  std::vector<const Achievement*> won;
  for (const Achievement& achievement : all) {
    const int now = achievement.progress(loadout, measures);
    if (now <= progress(achievement)) continue;
    progress_.set(achievement.id, now);
    if (now < achievement.goal) continue;
    earn(achievement.reward);
    won.push_back(&achievement);
  }
  store();
  return won;
}

void Career::endow(int skill_points, int keys) {
  state_.skill_points = skill_points;
  state_.keys = keys;
}

void Career::begin_next_loop() {
  const int loop = std::min(state_.loop + 1, max_count);
  state_ = {.loop = loop, .skill_points = starting_points(loop), .best_round = state_.best_round};
  store();
}

}  // namespace starpath
