#include "starpath/hub/skill_tree.hpp"

#include <coinop/text.hpp>

#include <algorithm>
#include <array>
#include <limits>

#include "starpath/palette.hpp"
#include "starpath/rules/reading.hpp"

namespace starpath {
namespace {

using coinop::Data;
using coinop::Vec2;

class TreeReader {
 public:
  TreeReader(const Data& data, const Rulebook& rules) : rules_(rules), ranks_(rules.passives.size()) {
    data.allow_only({"arms", "bot", "builds", "icons"});
    tree_.nodes.push_back({.id = "root"});
    for (const Data& icon : data["icons"].fields()) {
      const Passive* passive = rules.passive(icon.key());
      if (passive == nullptr) icon.fail("is not a passive of passives.json");
      if (!tree_.icons.emplace(passive, Strokes::read(icon)).second) icon.fail("is a second icon for " + passive->id);
    }
    if (data["arms"].fields().empty()) data["arms"].fail("needs at least one arm");
    for (const Data& arm : data["arms"].fields()) read_arm(arm);
    for (NodeIndex node = 1; node < tree_.nodes.size(); ++node) read_links(node);
    const std::vector<NodeIndex> reached = tree_.reach([](NodeIndex) { return true; });
    for (NodeIndex node = 1; node < tree_.nodes.size(); ++node) {
      if (std::ranges::count(reached, node) == 0) (*entries_[node])["links"].fail("do not lead to the root");
    }
    tree_.bot = read_build(data["bot"]);
    if (const Data* builds = data.find("builds")) {
      for (const Data& build : entries_of(*builds)) tree_.builds.push_back(read_build(build));
    } else {
      tree_.builds.push_back(tree_.bot);
    }
  }

  SkillTree take() { return std::move(tree_); }

 private:
  NodeIndex node_named(const Data& id) const {
    if (const std::optional<NodeIndex> node = tree_.find(id.text())) return *node;
    id.fail("is not the id of a node");
  }

  SkillTree::Build read_build(const Data& data) const {
    SkillTree::Build build{data.key(), {}};
    for (const Data& goal : data.items()) build.goals.push_back(node_named(goal));
    return build;
  }

  void read_arm(const Data& data) {
    data.allow_only({"about", "color", "angle", "price", "nodes"});
    tree_.arms.push_back({data.key(), data["about"].text(), color_of(data["color"]),
                          coinop::heading(data["angle"].number(-360, 360) * degree),
                          integer_in(data, "price", 1, 1, 100)});
    if (data["nodes"].fields().empty()) data["nodes"].fail("needs at least one node");
    for (const Data& node : data["nodes"].fields()) read_node(node);
  }

  void read_node(const Data& data) {
    if (tree_.nodes.size() > SkillTree::max_nodes) data.fail("is one too many: a tree has at most 1,000 nodes");
    data.allow_only({"at", "size", "passive", "ranks", "links"});
    if (tree_.find(data.key())) data.fail("has the id of an earlier node");
    const Data& at = data["at"];
    if (at.items().size() != 2) at.fail("needs two numbers: how far out, and how far clockwise");
    const Vec2 place = Vec2{at.items()[0].number(-100, 100), at.items()[1].number(-100, 100)} * SkillTree::unit;
    SkillTree::Arm& arm = tree_.arms.back();
    arm.reach = std::max(arm.reach, place.x);
    const Data* size = data.find("size");
    const SkillTree::Node node{
        .id = coinop::lowercase(data.key()),
        .position = arm.direction * place.x + perpendicular(arm.direction) * place.y,
        .size = static_cast<SkillTree::Size>(size != nullptr ? size->choice({"small", "medium", "large"}) : 0),
        .passive = rules_.passive(data["passive"].text()),
        .ranks = integer_in(data, "ranks", 1, 1, 100),
        .arm = tree_.arms.size() - 1,
        .price = arm.price};
    if (node.passive == nullptr) data["passive"].fail("is not a passive of passives.json");
    check_gift(*node.passive, node.ranks, data);
    for (const SkillTree::Node& other : tree_.nodes) {
      if (distance(other.position, node.position) < other.radius() + node.radius()) at.fail("overlaps " + other.id);
    }
    tree_.nodes.push_back(node);
    entries_.push_back(&data);
  }

  // Every rank must add something, even to a player who has all the others.
  void check_gift(const Passive& passive, int ranks, const Data& node) {
    const Data& named = node["passive"];
    const Data& counted = ranks > 1 ? node["ranks"] : named;
    if (!tree_.icons.contains(&passive)) named.fail(R"(has no entry in "icons")");
    int& total = ranks_[static_cast<std::size_t>(&passive - rules_.passives.data())];
    total += ranks;
    if (!passive.amount) {
      if (ranks > 1) counted.fail("must be 1: " + passive.id + " is a switch, as its text has no {}");
      if (total > 1) named.fail("is a switch that an earlier node gives already");
      return;
    }
    for (const Trigger& trigger : passive.gift.triggers) {
      if (trigger.chance * static_cast<float>(total) > 1.0001F)
        counted.fail("takes the tree's chance of " + passive.id + " past 100%");
    }
    Stats stats;
    stats.add(passive.gift.always, total);
    for (std::size_t index = 0; index < stat_count; ++index) {
      const auto stat = static_cast<Stat>(index);
      if (stats[stat] == 0 && Stats{}[stat] > 0) counted.fail("takes the tree's cut from " + passive.id + " to 100%");
    }
  }

  void read_links(NodeIndex node) {
    for (const Data& link : (*entries_[node])["links"].items()) {
      const NodeIndex other = node_named(link);
      if (other == node) link.fail("is the node itself");
      if (std::ranges::count(tree_.nodes[node].links, other) > 0) continue;
      tree_.nodes[node].links.push_back(other);
      tree_.nodes[other].links.push_back(node);
    }
  }

  const Rulebook& rules_;
  SkillTree tree_;
  std::vector<const Data*> entries_{nullptr};  // by node
  std::vector<int> ranks_;                     // by passive
};

}  // namespace

int SkillTree::Node::cost() const { return price * std::array{1, 3, 6}.at(static_cast<std::size_t>(size)); }

float SkillTree::Node::radius() const { return std::array{13.0F, 18.0F, 24.0F}.at(static_cast<std::size_t>(size)); }

SkillTree SkillTree::read(const Data& data, const Rulebook& rules) { return TreeReader(data, rules).take(); }

std::optional<NodeIndex> SkillTree::find(std::string_view id) const {
  const auto found = std::ranges::find(nodes, coinop::lowercase(id), &Node::id);
  return found != nodes.end() ? std::optional<NodeIndex>(found - nodes.begin()) : std::nullopt;
}

std::vector<NodeIndex> SkillTree::reach(coinop::Callback<bool(NodeIndex)> open) const {
  std::vector<NodeIndex> reached{root};
  std::vector<bool> seen(nodes.size());
  seen[root] = true;
  for (std::size_t next = 0; next < reached.size(); ++next) {
    for (const NodeIndex link : nodes[reached[next]].links) {
      if (!seen[link] && open(link)) reached.push_back(link);
      seen[link] = true;
    }
  }
  return reached;
}

NodeIndex SkillTree::step(NodeIndex from, Vec2 direction) const {
  NodeIndex best = from;
  float least = std::numeric_limits<float>::max();
  for (NodeIndex node = 0; node < nodes.size(); ++node) {
    const Vec2 offset = nodes[node].position - nodes[from].position;
    const float along = dot(offset, direction);
    const float aside = std::abs(cross(offset, direction));
    if (along <= 0 || aside > 2 * along) continue;
    // The eye follows the lines, so a linked node counts as nearer.
    const float effort = (along + 2 * aside) * (std::ranges::count(nodes[from].links, node) > 0 ? 0.7F : 1);
    if (effort >= least) continue;
    least = effort;
    best = node;
  }
  return best;
}

coinop::Color SkillTree::color_of(NodeIndex node) const {
  return node == root ? palette::white : arms[nodes[node].arm].color;
}

}  // namespace starpath
