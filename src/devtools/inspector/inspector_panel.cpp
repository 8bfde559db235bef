#include "devtools/inspector/inspector_panel.hpp"

#include <fmt/format.h>
#include <imgui_internal.h>

#include <algorithm>
#include <utility>

#include "coinop/text.hpp"
#include "devtools/inspector/widgets.hpp"
#include "devtools/overlay/style.hpp"

namespace coinop {
namespace {

constexpr int most_rows_of_a_table = 5000;
constexpr std::chrono::milliseconds listing_period{100};

Color color_of_kind(Variable::Kind kind) {
  switch (kind) {
    case Variable::Kind::number: return style::blue;
    case Variable::Kind::text: return style::green;
    case Variable::Kind::other: return style::foreground;
    default: return style::grey;
  }
}

// The last steps of a long path say most about what it is.
std::string end_of_label(std::string_view label) {
  constexpr std::size_t longest = 32;
  if (label.size() <= longest) return style::printable(label, longest);
  const std::size_t dot = label.find('.', label.size() - longest);
  return "…" +
         style::printable(label.substr(dot == std::string_view::npos ? label.size() - longest : dot + 1), longest);
}

}  // namespace

const Variables& InspectorPanel::children(Debuggee& game, bool is_filtered) {
  const auto [entry, is_new] = listed_.try_emplace(path_);
  if (!is_new) return entry->second;
  VariableQuery query{.skips_functions = !shows_functions_};
  if (const auto limit = limits_.find(path_); limit != limits_.end()) query.limit = limit->second;
  if (is_filtered) query.limit = most_rows_of_a_table;
  const Clock::time_point start = Clock::now();
  entry->second = game.children(path_, query);
  listing_time_ += Clock::now() - start;
  return entry->second;
}

void InspectorPanel::show_tree(Debuggee& game) {
  // The rows are read again ten times a second, or less often if that would take more than a tenth of the time.
  if (const Clock::time_point now = Clock::now(); now >= next_listing_ + 10 * listing_time_) {
    listed_.clear();
    listing_time_ = {};
    next_listing_ = now + listing_period;
  }
  ImGui::SetNextItemWidth(-7 * ImGui::GetFontSize());
  ImGui::InputTextWithHint("##filter", "Filter by name", filter_.data(), filter_.size());
  is_editing_filter_ = ImGui::IsItemActive();
  ImGui::SameLine();
  ImGui::Checkbox("Functions", &shows_functions_);
  if (!ImGui::BeginTable(
          "variables", 2,
          ImGuiTableFlags_Resizable | ImGuiTableFlags_NoBordersInBodyUntilResize | ImGuiTableFlags_ScrollY))
    return;
  ImGui::TableSetupColumn("name", ImGuiTableColumnFlags_WidthStretch, 0.9F);
  ImGui::TableSetupColumn("value", ImGuiTableColumnFlags_WidthStretch, 1.1F);
  show_children(game, "");
  ImGui::EndTable();
}

void InspectorPanel::show_children(Debuggee& game, const std::string& label) {
  // The filter is for the variables themselves, and not for what they hold.
  const std::string filter = label.empty() ? lowercase(filter_.data()) : "";
  const Variables& variables = children(game, !filter.empty());
  for (const Variable& variable : variables.shown) {
    const bool is_group = variable.kind == Variable::Kind::group;
    if (!is_group && !filter.empty() && lowercase(variable.name).find(filter) == std::string::npos) continue;
    const char* dot = label.empty() || variable.name.starts_with('[') ? "" : ".";
    path_.push_back(variable.step);
    ImGui::PushID(variable.step.data(), variable.step.data() + variable.step.size());
    show_variable(game, variable, is_group ? "" : fmt::format("{}{}{}", label, dot, variable.name));
    ImGui::PopID();
    path_.pop_back();
  }
  if (variables.left_out == 0) return;
  ImGui::TableNextRow();
  ImGui::TableNextColumn();
  const auto count = static_cast<int>(variables.shown.size());
  ImGui::BeginDisabled(count >= most_rows_of_a_table);
  if (ImGui::SmallButton(fmt::format("{} more###more", variables.left_out).c_str()))
    limits_[path_] = std::min(3 * count, most_rows_of_a_table);
  ImGui::EndDisabled();
}

void InspectorPanel::show_variable(Debuggee& game, const Variable& variable, const std::string& label) {
  ImGui::TableNextRow();
  ImGui::TableNextColumn();
  const auto pin = std::ranges::find(pins_, path_, &Pin::path);
  const bool is_pinned = pin != pins_.end();
  // The first thing to see after an error is the call that raised it, and otherwise the file locals of main.lua.
  const bool starts_open = label.empty() && (path_.size() == 1 || variable.step == "1" || variable.step == "main.lua");
  ImGuiTreeNodeFlags flags = ImGuiTreeNodeFlags_SpanFullWidth | ImGuiTreeNodeFlags_NoTreePushOnOpen;
  if (starts_open) flags |= ImGuiTreeNodeFlags_DefaultOpen;
  if (!variable.has_children) flags |= ImGuiTreeNodeFlags_Leaf;
  ImGui::PushStyleColor(ImGuiCol_Text, widgets::color(is_pinned ? style::amber : style::foreground));
  // A group has no value, so its name may run across both columns.
  if (label.empty()) ImGui::TablePushBackgroundChannel();
  const bool is_open = ImGui::TreeNodeEx("row", flags, "%s", style::printable(variable.name, 80).c_str());
  if (label.empty()) ImGui::TablePopBackgroundChannel();
  ImGui::PopStyleColor();

  ImGui::TableNextColumn();
  if (!label.empty()) {
    const float left = ImGui::GetCursorPosX();
    if (ImGui::Selectable("##pin")) is_pinned ? void(pins_.erase(pin)) : pins_.push_back({path_, label});
    if (ImGui::IsItemHovered()) {
      ImGui::BeginTooltip();
      ImGui::PushTextWrapPos(24 * ImGui::GetFontSize());
      widgets::text(style::printable(label, 200), style::foreground);
      widgets::text(variable.value, color_of_kind(variable.kind));
      widgets::text(is_pinned ? "Click to unpin" : "Click to pin", style::amber);
      ImGui::PopTextWrapPos();
      ImGui::EndTooltip();
    }
    ImGui::SameLine();
    ImGui::SetCursorPosX(left);
  }
  widgets::text(variable.value, color_of_kind(variable.kind));

  if (!is_open || !variable.has_children) return;
  ImGui::Indent();
  show_children(game, label);
  ImGui::Unindent();
}

void InspectorPanel::show_pins(Debuggee& game, bool can_unpin) {
  for (auto pin = pins_.begin(); pin != pins_.end();) {
    bool is_removed = false;
    if (can_unpin) {
      ImGui::PushID(static_cast<int>(pin - pins_.begin()));
      is_removed = ImGui::SmallButton("×");
      ImGui::PopID();
      ImGui::SameLine();
    }
    widgets::text(end_of_label(pin->label), style::amber);
    ImGui::SameLine();
    const std::optional<std::string> value = game.value(pin->path);
    widgets::text(style::printable(value.value_or("nil"), 60), value ? style::foreground : style::grey);
    pin = is_removed ? pins_.erase(pin) : pin + 1;
  }
}

}  // namespace coinop
