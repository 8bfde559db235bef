// In a run that must repeat, the machine is always the same one, and the game can paste only what it has copied.
#include <algorithm>
#include <thread>

#include "love/libraries.hpp"
#include "platform/desktop.hpp"
#include "session/outside.hpp"

namespace coinop::love {
namespace {

struct OwnClipboard : Module {
  explicit OwnClipboard(Game& /*game*/) {}

  std::string text;
};

bool is_live(const Game& game) { return outside_of(game.setup).is_live; }

Results power_info(Call& call) {
  constexpr std::array states{"unknown", "battery", "nobattery", "charging", "charged"};
  const Power now = is_live(call.game) ? power() : Power{};
  return call.give(states.at(static_cast<int>(now.state)), now.percent, now.seconds);
}

void copy_text(const Game& game, OwnClipboard& clipboard, std::string_view text) {
  clipboard.text = text.substr(0, text.find('\0'));
  if (game.has_player()) set_clipboard_text(clipboard.text);
}

bool open_address(const Game& game, std::string_view url) {
  // The opener would take the second for an option.
  if (url.empty() || url.starts_with('-') || url.find('\0') != std::string_view::npos) return false;
  const bool has_opened = game.has_player() && open_url(std::string(url));
  return has_opened || !is_live(game);
}

}  // namespace

Library system_library() {
  return {"system",
          {{"getOS", [] { return "Linux"; }},
           {"getProcessorCount",
            [](const Game& game) { return is_live(game) ? std::max(std::thread::hardware_concurrency(), 1U) : 4; }},
           {"getPowerInfo", power_info},
           {"setClipboardText", copy_text},
           {"getClipboardText",
            [](const Game& game, const OwnClipboard& clipboard) {
              return is_live(game) ? clipboard_text() : clipboard.text;
            }},
           {"openURL", open_address},
           // These two are for phones.
           {"vibrate", [](std::optional<double> /*seconds*/) {}},
           {"hasBackgroundMusic", [] { return false; }}}};
}

}  // namespace coinop::love
