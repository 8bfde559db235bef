// The few additions to Dear ImGui that the panels share.
#pragma once

#include <imgui.h>

#include <string_view>

#include "coinop/color.hpp"

namespace coinop::widgets {

inline ImVec4 color(Color value) { return ImColor(value.r, value.g, value.b, value.a); }

// Shows the text as it is. ImGui's own functions would read a game's "%" or "##" as an instruction.
inline void text(std::string_view shown, Color tint) {
  ImGui::PushStyleColor(ImGuiCol_Text, color(tint));
  ImGui::TextUnformatted(shown.data(), shown.data() + shown.size());
  ImGui::PopStyleColor();
}

}  // namespace coinop::widgets
