#include <utility>

#include "love/libraries.hpp"
#include "love/window/game_window.hpp"

namespace coinop::love {
namespace {

// Returns the display that the first argument numbers, or the window's display if there is no argument.
std::optional<Display> display_named(const Call& call, const GameWindow& window) {
  const int number = call.integer(1, window.position().display + 1);
  const std::vector<Display> all = window.environment.displays();
  if (number < 1 || std::cmp_greater(number, all.size())) return std::nullopt;
  return all[number - 1];
}

std::string display_name(Call& call, const GameWindow& window) {
  const std::optional<Display> display = display_named(call, window);
  if (!display) fail("Invalid display index: {}", call.integer(1));
  return display->name;
}

Results fullscreen_modes(Call& call, const GameWindow& window) {
  const Display display = display_named(call, window).value_or(Display{});
  return call.push_list(display.modes, [&](Size mode) {
    lua_newtable(call.state);
    call.set("width", mode.width);
    call.set("height", mode.height);
  });
}

Functions display_functions() {
  return {
      {"getDisplayCount", [](const GameWindow& window) { return window.environment.displays().size(); }},
      {"getDisplayName", display_name},
      {"getFullscreenModes", fullscreen_modes},
      {"getDesktopDimensions",
       [](Call& call, const GameWindow& window) { return display_named(call, window).value_or(Display{}).size.vec(); }},
      {"getDisplayOrientation",
       [](Call& call, const GameWindow& window) {
         constexpr std::array names{"unknown", "landscape", "landscapeflipped", "portrait", "portraitflipped"};
         return names.at(display_named(call, window).value_or(Display{}).orientation);
       }},
      {"isDisplaySleepEnabled", [](const GameWindow& window) { return window.lets_display_sleep; }},
      {"setDisplaySleepEnabled", [](GameWindow& window, bool allowed) {
         window.lets_display_sleep = allowed;
         if (window.real != nullptr) allow_display_sleep(allowed);
       }}};
}

bool set_icon(GameWindow& window, const std::shared_ptr<ImageData>& image) {
  check_icon_or_cursor(*image, "icon");
  window.icon = image;
  if (window.real != nullptr) window.real->set_icon(image->size, image->bytes());
  return true;
}

void set_title(Game& game, const GameWindow& window, std::string_view text) {
  const std::string title(text.substr(0, text.find('\0')));
  game.setup.host.title = title;
  if (window.real != nullptr) window.real->set_title(title);
}

// A point is a pixel, as it is for LÖVE on X11.
Results convert_units(Call& call, double x) { return call.has(2) ? call.push(x, call.number(2)) : call.push(x); }

Functions state_functions() {
  return {
      {"isOpen", [](const GameWindow& window) { return window.is_open; }},
      {"close", [](GameWindow& window) { window.close(); }},
      {"setTitle", set_title},
      {"getTitle", [](const Game& game) { return game.setup.host.title.value_or("Untitled"); }},
      {"setIcon", set_icon},
      {"getIcon", [](const GameWindow& window) { return window.icon; }},
      {"hasFocus", [](const GameWindow& window) { return window.is_open && window.has_focus; }},
      {"hasMouseFocus", [](const GameWindow& window) { return window.is_open && window.has_mouse; }},
      {"isVisible", [](const GameWindow& window) { return window.is_open && !window.is_minimized; }},
      {"isMinimized", [](const GameWindow& window) { return window.is_minimized; }},
      {"isMaximized",
       [](const GameWindow& window) {
         return window.environment.window_state({.is_maximized = window.is_maximized}).is_maximized;
       }},
      {"maximize",
       [](GameWindow& window) {
         window.is_maximized = window.settings.resizable;
         if (window.real != nullptr) window.real->maximize();
       }},
      {"minimize",
       [](GameWindow& window) {
         window.is_minimized = true;
         if (window.real != nullptr) window.real->minimize();
       }},
      {"restore",
       [](GameWindow& window) {
         window.is_minimized = window.is_maximized = false;
         if (window.real != nullptr) window.real->restore();
       }},
      {"requestAttention",
       [](Call& call, const GameWindow& window) {
         if (window.real != nullptr) window.real->request_attention(call.boolean(1, false));
       }},
      {"getSafeArea", [](const GameWindow& window) { return std::array{0, 0, window.size.width, window.size.height}; }},
      {"getDPIScale", [] { return 1; }},
      {"getNativeDPIScale", [] { return 1; }},
      {"toPixels", convert_units},
      {"fromPixels", convert_units}};
}

}  // namespace

Library window_library() {
  return {"window", joined({mode_functions(), display_functions(), state_functions(), message_box_functions()})};
}

}  // namespace coinop::love
