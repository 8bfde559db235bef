#include "devtools/inspector/console_panel.hpp"

#include <algorithm>
#include <cstdio>
#include <utility>

#include "core/print.hpp"
#include "core/strings.hpp"
#include "devtools/inspector/widgets.hpp"
#include "devtools/overlay/style.hpp"

namespace coinop {
namespace {

constexpr std::size_t most_console_lines = 1000;
// The window stands still while the code runs, so a mistyped loop must not last for ever.
constexpr double console_seconds = 3;

}  // namespace

void ConsolePanel::show(Debuggee& game, bool takes_focus) {
  if (ImGui::BeginChild("log", {0, -ImGui::GetFrameHeightWithSpacing()})) {
    ImGui::PushTextWrapPos();
    if (lines_.empty()) widgets::text("Type Lua. Up and Down recall earlier lines, and Esc closes.", style::grey);
    for (const Line& line : lines_) widgets::text(line.text, line.color);
    ImGui::PopTextWrapPos();
    if (std::exchange(has_new_lines_, false)) ImGui::SetScrollHereY(1);
  }
  ImGui::EndChild();

  const auto on_arrow = [](ImGuiInputTextCallbackData* field) {
    static_cast<ConsolePanel*>(field->UserData)->recall(*field);
    return 0;
  };
  if (takes_focus) ImGui::SetKeyboardFocusHere();
  ImGui::SetNextItemWidth(-1);
  if (!ImGui::InputText("##code", typed_.data(), typed_.size(),
                        ImGuiInputTextFlags_EnterReturnsTrue | ImGuiInputTextFlags_CallbackHistory, on_arrow, this))
    return;
  ImGui::SetKeyboardFocusHere(-1);
  const std::string code = std::exchange(typed_, {}).data();
  if (!code.empty()) run(game, code);
}

void ConsolePanel::run(Debuggee& game, const std::string& code) {
  std::erase(history_, code);
  history_.push_back(code);
  recalled_ = history_.size();
  const Evaluation result = game.evaluate(code, console_seconds);
  const std::string echo = "> " + code + "\n";
  const std::string error = result.error ? *result.error + "\n" : "";
  log(echo, style::grey);
  log(result.output, style::foreground);
  log(error, style::red);
  // The terminal keeps more than the log does, and text can be copied from it.
  print_to(stderr, "{}{}{}", echo, result.output, error);
}

void ConsolePanel::log(std::string_view text, Color color) {
  while (!text.empty()) {
    lines_.push_back({style::printable(take_token(text, "\n"), 1000), color});
    if (lines_.size() > most_console_lines) lines_.pop_front();
  }
  has_new_lines_ = true;
}

void ConsolePanel::recall(ImGuiInputTextCallbackData& field) {
  if (recalled_ == history_.size()) draft_ = field.Buf;
  const bool goes_back = field.EventKey == ImGuiKey_UpArrow;
  recalled_ = goes_back ? std::max<std::size_t>(recalled_, 1) - 1 : std::min(recalled_ + 1, history_.size());
  field.DeleteChars(0, field.BufTextLen);
  field.InsertChars(0, (recalled_ == history_.size() ? draft_ : history_[recalled_]).c_str());
}

}  // namespace coinop
