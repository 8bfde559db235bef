// A key cannot be kept in C++ and pushed again, so the table is traversed twice: once to sort descriptions of its keys,
// and once to copy the chosen keys to their places on the stack.
#include "lua/debug/keys.hpp"

#include <algorithm>
#include <cstdint>
#include <tuple>
#include <vector>

namespace coinop::lua {
namespace {

struct SortedKey {
  auto order() const { return std::tie(rank, number, text, address); }

  int rank = 0;
  double number = 0;
  std::string_view text{};
  std::uintptr_t address = 0;
  std::size_t position = 0;  // in the traversal
  int slot = 0;
};

SortedKey sorted_key_at(lua_State* state, int index) {
  switch (lua_type(state, index)) {
    case LUA_TNUMBER: return {.rank = 0, .number = lua_tonumber(state, index)};
    case LUA_TSTRING: return {.rank = 1, .text = string_at(state, index)};
    case LUA_TBOOLEAN: return {.rank = 2 + lua_toboolean(state, index)};
    default: return {.rank = 4, .address = reinterpret_cast<std::uintptr_t>(lua_topointer(state, index))};
  }
}

}  // namespace

std::string_view string_at(lua_State* state, int index) {
  if (lua_type(state, index) != LUA_TSTRING) return {};
  std::size_t size = 0;
  const char* bytes = lua_tolstring(state, index, &size);
  return {bytes, size};
}

PushedKeys push_first_keys(lua_State* state, int index, int limit, bool skips_functions) {
  std::vector<SortedKey> keys;
  std::size_t position = 0;
  for (lua_pushnil(state); lua_next(state, index) != 0; lua_pop(state, 1), ++position) {
    if (!skips_functions || !lua_isfunction(state, -1)) keys.emplace_back(sorted_key_at(state, -2)).position = position;
  }
  int count = static_cast<int>(std::min<std::size_t>(keys.size(), limit));
  if (lua_checkstack(state, count + spare_slots) == 0) count = 0;
  const int first = lua_gettop(state) + 1;
  const PushedKeys pushed{first, first + count, keys.size() - count};

  std::ranges::partial_sort(keys, keys.begin() + count, {}, &SortedKey::order);
  keys.resize(count);
  for (int place = 0; place < count; ++place) keys[place].slot = first + place;
  std::ranges::sort(keys, {}, &SortedKey::position);

  lua_settop(state, pushed.end - 1);
  lua_pushnil(state);
  position = 0;
  for (auto key = keys.begin(); key != keys.end() && lua_next(state, index) != 0; ++position) {
    lua_pop(state, 1);
    if (key->position != position) continue;
    lua_pushvalue(state, -1);
    lua_replace(state, (key++)->slot);
  }
  lua_settop(state, pushed.end - 1);
  return pushed;
}

}  // namespace coinop::lua
