#include "love/core/call.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "love/core/old_version.hpp"

namespace coinop::love {

int whole_number(double value) {
  using Limits = std::numeric_limits<int>;
  return std::isnan(value) ? 0 : static_cast<int>(std::clamp<double>(value, Limits::min(), Limits::max()));
}

bool Call::boolean(int index) const {
  if (!lua_isboolean(state, index) && !game.module<OldVersion>().get()) wrong_type(index, "boolean");
  return lua_toboolean(state, index) != 0;
}

bool Call::boolean(int index, bool otherwise) const {
  return lua_isboolean(state, index) ? lua_toboolean(state, index) != 0 : otherwise;
}

std::string_view Call::text(int index) const {
  std::size_t size = 0;
  const char* letters = luaL_checklstring(state, index, &size);
  return {letters, size};
}

std::size_t Call::choice(int index, const Names& names) const {
  const std::string_view given = text(index);
  const auto found = std::ranges::find(names.names, given);
  if (found != names.names.end()) return static_cast<std::size_t>(found - names.names.begin());
  std::string known;
  for (const std::string_view name : names.names) known += (known.empty() ? "'" : ", '") + std::string(name) + "'";
  throw Error("Invalid " + std::string(names.what) + " '" + std::string(given) + "', expected one of: " + known);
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

std::vector<float> Call::reals(int index) const {
  std::vector<float> values;
  if (!is_table(index)) {
    for (int at = index; at <= count(); ++at) values.push_back(real(at));
    return values;
  }
  for (int position = 1, size = length(index); position <= size; ++position) {
    values.push_back(real(item(index, position)));
    pop();
  }
  return values;
}

void Call::wrong_type(int index, const char* expected) const {
  luaL_typerror(state, index, expected);
  __builtin_unreachable();
}

}  // namespace coinop::love
