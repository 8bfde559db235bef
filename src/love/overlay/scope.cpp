// Each C function here has the FileLocals as its first upvalue. The metamethods of the result of `locals_of` have the
// file's name as their second.
#include "love/overlay/scope.hpp"

#include <fmt/format.h>

#include <optional>

#include "devtools/inspector/debuggee.hpp"
#include "love/overlay/error_frames.hpp"
#include "lua/debug/keys.hpp"

namespace coinop::love {
namespace {

// The arguments of __index and __newindex.
constexpr int key_argument = 2;
constexpr int value_argument = 3;

FileLocals& locals_in_scope(lua_State* state) {
  // A finaliser that was defined in the console can still run while the state closes.
  if (Debuggee::lua_game == nullptr) luaL_error(state, "the game has ended");
  return *static_cast<FileLocals*>(lua_touserdata(state, lua_upvalueindex(1)));
}

// These two read or assign a variable as the metamethod that is running, and return its number of results. They return
// nothing if there is no such variable.
std::optional<int> access_error_variable(lua_State* state, bool assigns) {
  for (int number = 1; push_error_frame(state, number); ++number) {
    lua_pop(state, 1);
    const int slot = push_error_variable(state, number, lua::string_at(state, key_argument));
    if (slot == 0) continue;
    assigns ? lua_pushvalue(state, value_argument) : lua_rawgeti(state, -1, slot);
    if (assigns) lua_rawseti(state, -2, slot);
    return assigns ? 0 : 1;
  }
  return std::nullopt;
}

std::optional<int> access_file_local(lua_State* state, std::string_view file, bool assigns) {
  const int number = locals_in_scope(state).push_user(state, file, lua::string_at(state, key_argument));
  if (number == 0) return std::nullopt;
  if (!assigns) return lua_getupvalue(state, -1, number) == nullptr ? 0 : 1;
  lua_pushvalue(state, value_argument);
  lua_setupvalue(state, -2, number);
  // LuaJIT compiles a local that the game never assigns as a constant, so the compiled code must be discarded.
  luaJIT_setmode(state, 0, LUAJIT_MODE_ENGINE | LUAJIT_MODE_FLUSH);
  return 0;
}

// Returns the file that has a local of the key's name, and pushes its value, or does neither if none has. Many files
// may have one for the same module, which is ambiguous only in an assignment.
std::string file_with_local(lua_State* state, bool assigns) {
  const FileLocals& locals = locals_in_scope(state);
  const std::string_view name = lua::string_at(state, key_argument);
  std::string first;
  for (const auto& [file, users] : locals.files()) {
    if (!locals.push_value(state, file, name)) continue;
    if (first.empty()) {
      first = file;
    } else if (assigns || lua_rawequal(state, -1, -2) == 0) {
      const std::string message = fmt::format(
          R"(both {0} and {1} have a local called {2}; choose one, as in locals_of("{0}").{2})", first, file, name);
      luaL_error(state, "%s", message.c_str());
    } else {
      lua_pop(state, 1);
    }
  }
  return first;
}

// Pushes an empty table whose fields are read and assigned by `access`. It pops that function's upvalues.
void push_view(lua_State* state, lua_CFunction access, int upvalues) {
  lua_pushcclosure(state, access, upvalues);
  lua_newtable(state);
  lua_newtable(state);
  for (const char* metamethod : {"__index", "__newindex"}) {
    lua_pushvalue(state, -3);
    lua_setfield(state, -2, metamethod);
  }
  lua_setmetatable(state, -2);
  lua_remove(state, -2);
}

int access_one_file(lua_State* state) {
  const char* file = lua_tostring(state, lua_upvalueindex(2));
  if (const auto results = access_file_local(state, file, lua_gettop(state) == value_argument)) return *results;
  return luaL_error(state, "no function of %s uses a local called %s", file, luaL_checkstring(state, key_argument));
}

int push_locals_of(lua_State* state) {
  const char* file = luaL_checkstring(state, 1);
  if (!locals_in_scope(state).files().contains(file)) luaL_error(state, "found no locals of a file called %s", file);
  lua_pushvalue(state, lua_upvalueindex(1));
  lua_pushvalue(state, 1);
  push_view(state, access_one_file, 2);
  return 1;
}

int access_scope(lua_State* state) {
  const bool assigns = lua_gettop(state) == value_argument;
  if (const auto results = access_error_variable(state, assigns)) return *results;
  if (const auto results = access_file_local(state, "main.lua", assigns)) return *results;
  lua_pushvalue(state, key_argument);
  lua_rawget(state, LUA_GLOBALSINDEX);
  if (lua_isnil(state, -1)) {
    if (const auto results = access_file_local(state, file_with_local(state, assigns), assigns)) return *results;
    if (lua::string_at(state, key_argument) == "locals_of") {
      lua_pushvalue(state, lua_upvalueindex(1));
      lua_pushcclosure(state, push_locals_of, 1);
    }
  }
  if (!assigns) return 1;
  // The access is raw, because some games forbid new globals.
  lua_settop(state, value_argument);
  lua_rawset(state, LUA_GLOBALSINDEX);
  return 0;
}

}  // namespace

void push_scope(lua_State* state, FileLocals& locals) {
  lua_pushlightuserdata(state, &locals);
  push_view(state, access_scope, 1);
}

}  // namespace coinop::love
