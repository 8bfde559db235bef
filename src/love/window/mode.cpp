// setMode's table of settings, and the functions that change a part of it.
#include <algorithm>

#include "love/window/game_window.hpp"

namespace coinop {

constexpr lua::EnumNames names_of(Fullscreen /*value*/) { return {"fullscreen type", "exclusive desktop"}; }

}  // namespace coinop

namespace coinop::love {
namespace {

using Settings = GameWindow::Settings;

template <class Visit>
void visit_settings(Settings& settings, const Visit& visit) {
  visit("fullscreen", settings.fullscreen);
  visit("resizable", settings.resizable);
  visit("borderless", settings.borderless);
  visit("centered", settings.centred);
  visit("highdpi", settings.high_dpi);
  visit("usedpiscale", settings.uses_dpi_scale);
  visit("stencil", settings.stencil);
  visit("vsync", settings.vsync);
  visit("msaa", settings.msaa);
  visit("depth", settings.depth);
  visit("minwidth", settings.min_size.width);
  visit("minheight", settings.min_size.height);
  visit("x", settings.position.x);
  visit("y", settings.position.y);
}

// A value that is neither a number nor a boolean leaves the setting as it was.
void read_setting(const Call& call, int index, int& value) {
  if (call.is_number(index)) value = call.integer(index);
  if (lua_isboolean(call.state, index)) value = call.boolean(index) ? 1 : 0;
}

void read_setting(const Call& call, int index, bool& value) { value = lua_toboolean(call.state, index) != 0; }

int display_index(const Call& call, int index) { return std::max(call.integer(index, 1), 1) - 1; }

void read_settings(const Call& call, int table, Settings& settings) {
  luaL_checktype(call.state, table, LUA_TTABLE);
  for (lua_pushnil(call.state); lua_next(call.state, table) != 0; call.pop()) {
    const int value = call.count();
    if (!call.is_string(value - 1)) call.wrong_type(value - 1, "string");
    const std::string_view key = call.text(value - 1);
    bool is_known = key == "fullscreentype" || key == "display" || key == "refreshrate";
    if (key == "fullscreentype") settings.fullscreen_kind = call.choice<Fullscreen>(value);
    if (key == "display" && call.is_number(value)) settings.position.display = display_index(call, value);
    settings.has_position = settings.has_position || key == "x" || key == "y";
    visit_settings(settings, [&](std::string_view name, auto& setting) {
      if (name == key) read_setting(call, value, setting);
      is_known = is_known || name == key;
    });
    if (!is_known) fail("Invalid window setting: {}", key);
  }
}

bool set_mode(Call& call, GameWindow& window, int width, int height) {
  Settings settings;
  settings.size = {width, height};
  if (call.has(3)) read_settings(call, 3, settings);
  window.set_mode(settings);
  return true;
}

bool update_mode(Call& call, GameWindow& window) {
  if (call.count() == 0) throw Error("Expected at least one argument");
  Settings settings = window.settings;
  const bool has_size = call.is_number(1);
  // Given only a size, LÖVE leaves the window where it is.
  settings.has_position = has_size && !call.has(3);
  if (settings.has_position) settings.position = window.position();
  if (has_size) settings.size = {call.integer(1), call.integer(2)};
  if (const int table = has_size ? 3 : 1; call.has(table)) read_settings(call, table, settings);
  window.set_mode(settings);
  return true;
}

Results get_mode(Call& call, const GameWindow& window) {
  call.push(window.size.width, window.size.height);
  call.push_table(1);
  Settings settings = window.settings;
  settings.position = window.position();
  visit_settings(settings, [&](const char* name, const auto& setting) { call.set(name, setting); });
  call.set("fullscreentype", settings.fullscreen_kind);
  call.set("display", settings.position.display + 1);
  call.set("refreshrate", window.environment.window_state({}).refresh_rate);
  return {3};
}

bool set_fullscreen(Call& call, GameWindow& window, bool fullscreen) {
  Settings settings = window.settings;
  settings.fullscreen = fullscreen;
  settings.fullscreen_kind = call.choice(2, settings.fullscreen_kind);
  settings.position.display = window.position().display;
  const bool changes = fullscreen != window.settings.fullscreen ||
                       (fullscreen && settings.fullscreen_kind != window.settings.fullscreen_kind);
  if (window.is_open && changes) window.set_mode(settings);
  return window.is_open;
}

void set_vsync(Call& call, GameWindow& window) {
  window.set_vsync(lua_isboolean(call.state, 1) ? static_cast<int>(call.boolean(1)) : call.integer(1));
}

}  // namespace

Functions mode_functions() {
  return {
      {"setMode", set_mode},
      {"updateMode", update_mode},
      {"getMode", get_mode},
      {"setFullscreen", set_fullscreen},
      {"getFullscreen",
       [](const GameWindow& window) { return std::pair(window.settings.fullscreen, window.settings.fullscreen_kind); }},
      {"setVSync", set_vsync},
      {"getVSync", [](const GameWindow& window) { return window.settings.vsync; }},
      {"setPosition",
       [](Call& call, GameWindow& window, int x, int y) {
         window.move({x, y, call.has(3) ? display_index(call, 3) : window.position().display});
       }},
      {"getPosition", [](const GameWindow& window) {
         const WindowPosition position = window.position();
         return std::array{position.x, position.y, position.display + 1};
       }}};
}

}  // namespace coinop::love
