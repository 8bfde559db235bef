// Formats actions and their buttons as menus show them.
#include <algorithm>
#include <utility>

#include "coinop/settings.hpp"
#include "coinop/text.hpp"
#include "core/strings.hpp"
#include "kit/text_buffer.hpp"

namespace coinop {
namespace {

// Returns the pad number under which to list `button`, or nothing if it has been listed already. A button that is bound
// on several pads is listed once, under 0.
std::optional<int> listed_pad(std::span<const Button> buttons, const Button& button) {
  const auto is_alike = [button](Button other) { return other.device == button.device && other.code == button.code; };
  if (&*std::ranges::find_if(buttons, is_alike) != &button) return std::nullopt;
  return std::ranges::count_if(buttons, is_alike) > 1 ? 0 : button.pad;
}

}  // namespace

TextBuffer buttons_text(std::span<const Button> buttons, bool on_pad) {
  TextBuffer line;
  std::string_view before;
  for (int pad = 0; pad <= max_pads; ++pad) {
    bool needs_number = pad != 0;
    for (const Button& button : buttons) {
      if ((button.device == Device::pad) != on_pad || listed_pad(buttons, button) != pad) continue;
      line.add("{}", std::exchange(before, " / "));
      if (std::exchange(needs_number, false)) line.add("Pad {}: ", pad);
      line.add("{}", button.label());
    }
  }
  if (before.empty()) line.add("-");
  return line;
}

TextBuffer action_text(std::string_view name) {
  std::string_view rest = name;
  if (!rest.empty()) take_code_point(rest);
  TextBuffer line("{}", uppercase(name.substr(0, name.size() - rest.size())));
  for (const char character : rest) line.add("{}", character == '_' ? ' ' : character);
  return line;
}

std::string button_labels(std::span<const Button> buttons, bool on_pad) {
  return std::string(buttons_text(buttons, on_pad));
}

std::string action_label(std::string_view name) { return std::string(action_text(name)); }

}  // namespace coinop
