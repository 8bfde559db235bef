// The skill tree, as tree.json gives it.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "starpath/rules/rulebook.hpp"
#include "starpath/rules/strokes.hpp"

namespace starpath {

using NodeIndex = std::size_t;

struct SkillTree {
  static constexpr NodeIndex root = 0;
  static constexpr std::size_t max_nodes = 1000;
  static constexpr float unit = 44;  // pixels to one step of the file's "at"

  enum class Size : std::uint8_t { small, medium, large };

  struct Arm {
    std::string name;
    std::string about;
    coinop::Color color;
    coinop::Vec2 direction;
    int price = 1;    // multiplies what its nodes cost
    float reach = 0;  // how far out its last node lies
  };

  struct Node {
    int cost() const;
    float radius() const;

    std::string id;
    coinop::Vec2 position{};
    Size size = Size::large;
    const Passive* passive = nullptr;  // null for the root alone
    int ranks = 1;
    std::size_t arm = 0;
    int price = 1;                   // its arm's
    std::vector<NodeIndex> links{};  // both ways
  };

  // A way to spend skill points: it buys its way to each goal in turn.
  struct Build {
    std::string name;
    std::vector<NodeIndex> goals;
  };

  // An error names the file, the line, the entry and the field. The rulebook must outlive the tree.
  static SkillTree read(const coinop::Data& data, const Rulebook& rules);

  // Whatever the letter case.
  std::optional<NodeIndex> find(std::string_view id) const;
  // The root, then what it leads to through nodes that are `open`, nearest first.
  std::vector<NodeIndex> reach(coinop::Callback<bool(NodeIndex)> open) const;
  // Where a cursor goes when pushed along an axis; `from` again if nothing lies that way.
  NodeIndex step(NodeIndex from, coinop::Vec2 direction) const;
  coinop::Color color_of(NodeIndex node) const;
  const Strokes& icon_of(const Passive& passive) const { return icons.at(&passive); }

  std::vector<Arm> arms;
  std::vector<Node> nodes;
  Build bot;
  std::vector<Build> builds;  // for daily flights; the bot's, if the file gives none
  std::map<const Passive*, Strokes> icons;
};

}  // namespace starpath
