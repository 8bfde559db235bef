// love.window.showMessageBox. It shows a real box only while a person is playing.
#include <algorithm>

#include "core/log.hpp"
#include "love/window/game_window.hpp"

namespace coinop::love {
namespace {

constexpr int max_buttons = 8;

int read_button_number(const Call& call, const char* key) {
  const int number = std::max(call.integer(call.field(3, key), 0), 0);
  call.pop();
  return number - 1;
}

void read_buttons(const Call& call, MessageBox& box) {
  const int count = call.length(3);
  if (count == 0) throw Error("Must have at least one messagebox button.");
  if (count > max_buttons) fail("A message box may have at most {} buttons.", max_buttons);
  box.buttons.clear();
  call.for_each_item(3, [&](int index) { box.buttons.emplace_back(call.text(index)); });
  box.enter_button = read_button_number(call, "enterbutton");
  box.escape_button = read_button_number(call, "escapebutton");
}

// If there is nobody to ask, this prints the message and chooses the default button.
std::optional<int> answer_to(const MessageBox& box, const Game& game) {
  const bool has_player = game.environment.has_player();
  if (const std::optional<int> answer = has_player ? show_message_box(box) : std::nullopt) return answer;
  warn("message box: " + box.title + ": " + box.text);
  // The system could not show the box, so the player has chosen nothing.
  if (has_player) return std::nullopt;
  return std::clamp(box.enter_button, 0, static_cast<int>(box.buttons.size()) - 1);
}

Results show_box(Call& call, std::string_view title, std::string_view text) {
  MessageBox box{std::string(title), std::string(text)};
  const bool has_buttons = call.is_table(3);
  if (has_buttons) read_buttons(call, box);
  if (const int kind = has_buttons ? 4 : 3; call.has(kind)) {
    box.kind = static_cast<MessageKind>(call.choice(kind, {"messagebox type", "error warning info"}));
  }
  const std::optional<int> answer = answer_to(box, call.game);
  return has_buttons ? call.push(answer.value_or(-1) + 1) : call.push(answer.has_value());
}

}  // namespace

Functions message_box_functions() { return {{"showMessageBox", show_box}}; }

}  // namespace coinop::love
