#include "love/libraries.hpp"

namespace coinop::love {
namespace {

Results power_info(Call& call) {
  constexpr std::array states{"unknown", "battery", "nobattery", "charging", "charged"};
  const Power power = call.game.environment.power();
  return call.push(states.at(static_cast<int>(power.state)), power.percent, power.seconds);
}

void copy_text(Game& game, std::string_view text) {
  game.environment.set_clipboard_text(std::string(text.substr(0, text.find('\0'))));
}

bool open_address(Game& game, std::string_view url) {
  // The program that opens URLs would read one that starts with a dash as an option.
  if (url.empty() || url.starts_with('-') || url.find('\0') != std::string_view::npos) return false;
  return game.environment.open_url(std::string(url));
}

}  // namespace

Library system_library() {
  return {"system",
          {{"getOS", [](const Game& game) { return game.environment.system_name(); }},
           {"getProcessorCount", [](const Game& game) { return game.environment.processor_count(); }},
           {"getPowerInfo", power_info},
           {"setClipboardText", copy_text},
           {"getClipboardText", [](const Game& game) { return game.environment.clipboard_text(); }},
           {"openURL", open_address},
           // These two do something only on phones.
           {"vibrate", [](std::optional<double> /*seconds*/) {}},
           {"hasBackgroundMusic", [] { return false; }}}};
}

}  // namespace coinop::love
