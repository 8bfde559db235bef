// The inspector's tree of variables, and the list of those that the user has pinned. It keeps only paths and text.
#pragma once

#include <array>
#include <chrono>
#include <map>
#include <string>
#include <vector>

#include "devtools/inspector/debuggee.hpp"

namespace coinop {

class InspectorPanel {
 public:
  // These two fill the current ImGui window.
  void show_tree(Debuggee& game);
  void show_pins(Debuggee& game, bool can_unpin);

  bool is_editing_filter() const { return is_editing_filter_; }
  bool has_pins() const { return !pins_.empty(); }

 private:
  using Clock = std::chrono::steady_clock;

  struct Pin {
    VariablePath path;
    std::string label;
  };

  const Variables& children(Debuggee& game, bool is_filtered);
  // `label` is the parent's as an expression, such as `enemies[2]`, and is empty for a group.
  void show_children(Debuggee& game, const std::string& label);
  void show_variable(Debuggee& game, const Variable& variable, const std::string& label);

  VariablePath path_;  // of the row that is being shown
  std::array<char, 64> filter_{};
  bool is_editing_filter_ = false;
  bool shows_functions_ = false;
  std::map<VariablePath, int> limits_;  // of the tables whose "more" has been clicked
  std::map<VariablePath, Variables> listed_;
  Clock::time_point next_listing_;
  Clock::duration listing_time_{};
  std::vector<Pin> pins_;
};

}  // namespace coinop
