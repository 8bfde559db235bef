// What a player has earned and bought. It is saved as "career" at each change.
#pragma once

#include <coinop/saves.hpp>

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "starpath/hub/achievements.hpp"
#include "starpath/hub/skill_tree.hpp"

namespace starpath {

enum class Refusal : std::uint8_t { none, owned, not_owned, too_dear, over_cap, holds_others, is_root };

// The cheapest way to a node from those that are owned.
struct Offer {
  std::vector<NodeIndex> path;  // outwards, ending at the node
  int cost = 0;                 // with the rent
  int rent = 0;                 // for going past the cap
  Refusal refusal = Refusal::none;
};

// The skill points that a flight brought.
struct Earnings {
  int found = 0;
  int for_rounds = 0;
  int for_keys = 0;
  int new_keys = 0;

  int total() const { return found + for_rounds + for_keys; }
};

class Career {
 public:
  static constexpr int max_count = 999'999;  // of skill points, flights and loops
  static constexpr int key_bounty = 3;
  static constexpr int nodes_per_key = 5;

  // A build may go this far past its cap, at a rent that rises with each node. So there is always something to buy.
  static constexpr int most_past_cap = 20;
  static int rent_for(int nodes_past_cap) {
    return nodes_past_cap > 0 ? 5 * nodes_past_cap * (nodes_past_cap + 1) / 2 : 0;
  }

  // Loops count from 1.
  static int starting_points(int loop) { return loop == 1 ? 3 : std::min(10 * loop, max_count); }
  static int cap_in(int loop, int keys = 0) { return std::min(35 + 5 * loop, 60) + nodes_per_key * keys; }

  // All three must outlive it.
  Career(const Rulebook& rules, const SkillTree& tree, coinop::Saves& saves);

  int skill_points() const { return state_.skill_points; }
  int keys() const { return state_.keys; }
  int loop() const { return state_.loop; }
  int flights() const { return state_.flights; }
  int best_round() const { return state_.best_round; }
  // What came back on loading, for nodes and ships that the data files no longer allow.
  int refunded() const { return refunded_; }

  // The root is always owned, and is not counted.
  bool owns(NodeIndex node) const { return node == SkillTree::root || state_.nodes.contains(node); }
  int node_count() const { return static_cast<int>(state_.nodes.size()); }
  int node_cap() const { return cap_in(state_.loop, state_.keys); }
  Offer offer(NodeIndex node) const;
  // The whole of its offer, or nothing.
  Refusal buy(NodeIndex node);
  int paid_for(NodeIndex node) const;
  Refusal check_refund(NodeIndex node) const;
  Refusal refund(NodeIndex node);
  // Returns the skill points that came back.
  int refund_all();

  const Ship& ship() const { return rules_->ships[state_.ship]; }
  bool owns(const Ship& ship) const { return ship.cost == 0 || state_.ships.contains(index_of(ship)); }
  // Buys it first, if need be.
  Refusal board(const Ship& ship);

  // One for each passive, in the rulebook's order.
  std::vector<Loadout::Skill> skills() const;
  Loadout loadout(std::int64_t best_score) const;
  Earnings bank(const Outcome& outcome);
  // The best so far, up to its goal.
  int progress(const Achievement& achievement) const;
  // Call after bank(). Pays for those that the flight has completed, and returns them.
  std::vector<const Achievement*> award(std::span<const Achievement> all, const Loadout& loadout,
                                        const Outcome& outcome);
  void begin_next_loop();
  // Sets what is in hand, for a career that exists only to make a build.
  void endow(int skill_points, int keys);

 private:
  struct State {
    int loop = 1;
    int skill_points = starting_points(1);
    int keys = 0;
    int flights = 0;
    int best_round = 0;
    int rent = 0;                        // that is paid up
    std::map<NodeIndex, int> nodes{};    // with what was paid
    std::map<std::size_t, int> ships{};  // likewise
    std::size_t ship = 0;
  };

  std::size_t index_of(const Ship& ship) const { return static_cast<std::size_t>(&ship - rules_->ships.data()); }
  void read(const coinop::Data& save, int version);
  void earn(int points) { state_.skill_points = std::min(state_.skill_points + points, max_count); }
  // Takes or gives back the change in rent, and saves.
  void store();

  const Rulebook* rules_;
  const SkillTree* tree_;
  coinop::Saves* saves_;
  State state_;
  coinop::Data progress_ = coinop::Data::table();  // by achievement; it outlasts a loop
  int refunded_ = 0;
};

}  // namespace starpath
