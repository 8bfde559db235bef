// A step's first letter says what the rest is: a [s]tring, a [n]umber, a [b]oolean, an [o]bject's address,
// or an [u]pvalue's name.
#include "love/overlay/steps.hpp"

#include <fmt/format.h>

#include "core/strings.hpp"
#include "lua/debug/keys.hpp"

namespace coinop::love {
namespace {

// Pushes a field, or nothing if there is none. To push a string as the key could start the collector, so it is sought.
bool push_stepped_field(lua_State* state, int table, std::string_view step) {
  if (step.front() == 'n') {
    lua_pushnumber(state, parse_number<double>(step.substr(1)).value_or(0));
    lua_rawget(state, table);
    return true;
  }
  for (lua_pushnil(state); lua_next(state, table) != 0; lua_pop(state, 1)) {
    const bool is_string = lua_type(state, -2) == LUA_TSTRING;
    if (is_string != (step.front() == 's')) continue;
    if (is_string ? lua::string_at(state, -2) == step.substr(1) : key_step(state, table + 1) == step) return true;
  }
  return false;
}

bool push_step(lua_State* state, int from, const std::string& step) {
  if (step == metatable_step) return lua_getmetatable(state, from) != 0;
  if (step.starts_with('u')) {
    const int number = upvalue_number(state, from, std::string_view(step).substr(1));
    return number > 0 && lua_getupvalue(state, from, number) != nullptr;
  }
  return !step.empty() && lua_istable(state, from) && push_stepped_field(state, from, step);
}

}  // namespace

std::string key_step(lua_State* state, int index) {
  switch (lua_type(state, index)) {
    case LUA_TSTRING: return name_step(lua::string_at(state, index));
    case LUA_TNUMBER: return fmt::format("n{}", lua_tonumber(state, index));
    case LUA_TBOOLEAN: return fmt::format("b{}", lua_toboolean(state, index));
    default: return fmt::format("o{}", lua_topointer(state, index));
  }
}

std::string name_step(std::string_view name) { return std::string("s").append(name); }

std::string upvalue_step(std::string_view name) { return std::string("u").append(name); }

void follow_steps(lua_State* state, std::span<const std::string> steps) {
  const int place = lua_gettop(state);
  for (const std::string& step : steps) {
    if (!push_step(state, place, step)) lua_pushnil(state);
    lua_replace(state, place);
    lua_settop(state, place);
  }
}

int upvalue_number(lua_State* state, int index, std::string_view name) {
  if (!lua_isfunction(state, index)) return 0;
  for (int number = 1; const char* found = lua_getupvalue(state, index, number); ++number) {
    lua_pop(state, 1);
    if (found == name) return number;
  }
  return 0;
}

}  // namespace coinop::love
