#include "lua/debug/call_frames.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <vector>

#include "lua/debug/keys.hpp"
#include "lua/debug/value_text.hpp"
#include "lua/looking.hpp"

namespace coinop::lua {
namespace {

constexpr int most_captured_frames = 12;
constexpr int deepest_captured_level = 200;
constexpr int most_shown_variables = 24;

std::string frame_title(const lua_Debug& call) {
  const std::string place = fmt::format("{}:{}", call.short_src, call.currentline);
  if (call.name != nullptr) return fmt::format("{}: in function '{}'", place, call.name);
  if (call.linedefined == 0) return place + ": in main chunk";
  return fmt::format("{}: in function <{}:{}>", place, call.short_src, call.linedefined);
}

// Fills the frame on top of the stack.
class FrameWriter {
 public:
  explicit FrameWriter(lua_State* state) : state_(state), frame_(lua_gettop(state)) {}

  // Pops the variable's value. It replaces an earlier one of the same name, which it shadows.
  void add(const char* name) {
    // Lua's own temporaries have names such as "(for index)". In stripped bytecode, an upvalue's name is empty.
    if (name[0] == '(' || name[0] == '\0' || std::string_view(name) == "_") return lua_pop(state_, 1);
    const auto place = static_cast<int>(std::ranges::find(names_, name) - names_.begin());
    if (place == std::ssize(names_)) names_.emplace_back(name);
    lua_rawseti(state_, frame_, 2 * place + 3);
    lua_pushstring(state_, name);
    lua_rawseti(state_, frame_, 2 * place + 2);
  }

  void add_upvalues(lua_Debug& call) {
    const StackGuard guard(state_);
    lua_getinfo(state_, "f", &call);
    for (int index = 1; const char* name = lua_getupvalue(state_, frame_ + 1, index); ++index) {
      const bool is_shadowed = std::ranges::find(names_, name) != names_.end();
      is_shadowed || lua_isfunction(state_, -1) ? lua_pop(state_, 1) : add(name);
    }
  }

 private:
  lua_State* state_;
  int frame_;
  std::vector<std::string_view> names_;
};

std::string variables_text(lua_State* state, int frame, bool is_redacted) {
  std::string text;
  int count = 0;
  for_each_variable(state, frame, [&](std::string_view name, int /*slot*/) {
    if (++count > most_shown_variables) return;
    const int value = lua_gettop(state);
    text += fmt::format("\n    {} = {}", name.substr(0, 60),
                        is_redacted ? redacted_summary(state, value) : summary(state, value));
  });
  return count > most_shown_variables ? fmt::format("{}\n    ... {} more", text, count - most_shown_variables) : text;
}

}  // namespace

bool is_games_code(const lua_Debug& function) {
  return function.linedefined >= 0 && !std::string_view(function.source).starts_with("=[coinop ");
}

void push_call_frames(lua_State* state) {
  luaL_checkstack(state, spare_slots, nullptr);
  const Looking looking(state);
  lua_newtable(state);
  lua_Debug call{};
  int count = 0;
  for (int level = 0; level < deepest_captured_level && lua_getstack(state, level, &call) != 0; ++level) {
    lua_getinfo(state, "Sln", &call);
    if (!is_games_code(call)) continue;
    lua_newtable(state);
    lua_pushstring(state, frame_title(call).c_str());
    lua_rawseti(state, -2, 1);
    FrameWriter frame(state);
    for (int index = 1; const char* name = lua_getlocal(state, &call, index); ++index) frame.add(name);
    if (count == 0) frame.add_upvalues(call);
    lua_rawseti(state, -2, ++count);
    if (count == most_captured_frames) break;
  }
}

void for_each_variable(lua_State* state, int index, Callback<void(std::string_view name, int slot)> visit) {
  for (int slot = 3;; slot += 2) {
    const StackGuard guard(state);
    lua_rawgeti(state, index, slot - 1);
    if (lua_isnil(state, -1)) return;
    lua_rawgeti(state, index, slot);
    visit(string_at(state, -2), slot);
  }
}

std::string call_frames_text(lua_State* state, int index, bool is_redacted) {
  if (!lua_istable(state, index) || lua_checkstack(state, 2 * spare_slots) == 0) return "";
  const Looking looking(state);
  std::string text;
  for (int number = 1; number <= most_captured_frames; ++number) {
    const StackGuard guard(state);
    lua_rawgeti(state, index, number);
    if (!lua_istable(state, -1)) break;
    const std::string variables = variables_text(state, lua_gettop(state), is_redacted);
    lua_rawgeti(state, -1, 1);
    if (!variables.empty()) text += fmt::format("\n  {}{}", string_at(state, -1), variables);
  }
  return text.empty() ? text : "\nlocals:" + text;
}

}  // namespace coinop::lua
