#include "lua/call.hpp"

#include <fmt/ranges.h>

#include <cmath>
#include <limits>

namespace coinop::lua {

int to_int(double value) {
  using Limits = std::numeric_limits<int>;
  return std::isnan(value) ? 0 : static_cast<int>(std::clamp<double>(value, Limits::min(), Limits::max()));
}

bool Call::boolean(int index) const {
  if (!lua_isboolean(state, index) && !game.accepts_any_boolean) wrong_type(index, "boolean");
  return lua_toboolean(state, index) != 0;
}

bool Call::boolean(int index, bool fallback) const {
  return lua_isboolean(state, index) ? lua_toboolean(state, index) != 0 : fallback;
}

std::string_view Call::text(int index) const {
  std::size_t size = 0;
  const char* bytes = luaL_checklstring(state, index, &size);
  return {bytes, size};
}

std::size_t Call::choice(int index, const EnumNames& names) const {
  const std::string_view given = text(index);
  if (const auto found = names.find(given)) return *found;
  fail("Invalid {} '{}', expected one of: '{}'", names.what, given, fmt::join(names.all(), "', '"));
}

void Call::wrong_type(int index, const char* expected) const {
  luaL_typerror(state, index, expected);
  __builtin_unreachable();
}

int Call::length(int index) const {
  luaL_checktype(state, index, LUA_TTABLE);
  return static_cast<int>(lua_objlen(state, index));
}

int Call::item(int index, int position) const {
  luaL_checktype(state, index, LUA_TTABLE);
  luaL_checkstack(state, 2, nullptr);
  lua_rawgeti(state, index, position);
  return count();
}

int Call::field(int index, const char* key) const {
  luaL_checktype(state, index, LUA_TTABLE);
  luaL_checkstack(state, 2, nullptr);
  lua_getfield(state, index, key);
  return count();
}

std::vector<float> Call::floats(int first) const {
  std::vector<float> values;
  for_each(first, [&](int index) { values.push_back(float32(index)); });
  return values;
}

}  // namespace coinop::lua
