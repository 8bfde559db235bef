#include "lua/repeatable/key_order.hpp"

#include <algorithm>
#include <compare>
#include <vector>

#include "lua/luajit/serial_heap.hpp"

namespace coinop::lua {
namespace {

constexpr int max_keys_to_search = 16;

// A key in a form that compares in the right order. `before_all` and `after_all` are sentinels for a search.
// The default comparison goes field by field, so the order of the fields, and of the kinds, is the order of the keys.
struct Rank {
  enum class Kind : std::uint8_t { before_all, number, string, boolean, object, address, after_all };

  Kind kind;
  double number = 0;
  std::string_view text{};
  std::uint64_t serial = 0;

  friend auto operator<=>(const Rank&, const Rank&) = default;
};

Rank rank_at(lua_State* state, int index) {
  switch (lua_type(state, index)) {
    case LUA_TNUMBER: return {.kind = Rank::Kind::number, .number = lua_tonumber(state, index)};
    case LUA_TSTRING: {
      std::size_t size = 0;
      const char* text = lua_tolstring(state, index, &size);
      return {.kind = Rank::Kind::string, .text = {text, size}};
    }
    case LUA_TBOOLEAN: return {.kind = Rank::Kind::boolean, .serial = lua_toboolean(state, index) != 0 ? 1U : 0U};
    case LUA_TTABLE:
    case LUA_TFUNCTION:
    case LUA_TTHREAD:
    case LUA_TUSERDATA: return {.kind = Rank::Kind::object, .serial = serial_at(state, index)};
    default:
      return {.kind = Rank::Kind::address, .serial = reinterpret_cast<std::uintptr_t>(lua_topointer(state, index))};
  }
}

struct KeyCount {
  int count = 0;
  bool is_list = true;  // whether the keys are 1 to `count`
};

KeyCount count_keys(lua_State* state, int table) {
  KeyCount keys;
  double highest = 0;
  for (lua_pushnil(state); lua_next(state, table) != 0; lua_pop(state, 1)) {
    ++keys.count;
    if (!keys.is_list) continue;
    const double key = lua_type(state, -2) == LUA_TNUMBER ? lua_tonumber(state, -2) : 0;
    keys.is_list = key >= 1 && key <= INT32_MAX && key == static_cast<int>(key);
    highest = std::max(highest, key);
  }
  // N distinct positive integers whose highest is N must be 1 to N.
  keys.is_list = keys.is_list && highest == keys.count;
  return keys;
}

// Whether `list` holds exactly the keys of `table`, which has `count` of them.
bool is_list_of_keys(lua_State* state, int list, int table, int count) {
  if (!lua_istable(state, list) || static_cast<int>(lua_objlen(state, list)) != count) return false;
  bool is_there = true;
  for (int position = 1; position <= count && is_there; ++position) {
    lua_rawgeti(state, list, position);
    lua_rawget(state, table);
    is_there = !lua_isnil(state, -1);
    lua_pop(state, 1);
  }
  return is_there;
}

// The keys wait in a second Lua table while their ranks are sorted.
void push_sorted_keys(lua_State* state, int table, int count) {
  lua_createtable(state, count, 0);
  const int sorted = lua_gettop(state);
  lua_createtable(state, count, 0);
  const int unsorted = sorted + 1;
  std::vector<std::pair<Rank, int>> ranks;
  ranks.reserve(count);
  for (lua_pushnil(state); lua_next(state, table) != 0;) {
    lua_pop(state, 1);
    ranks.emplace_back(rank_at(state, -1), ranks.size() + 1);
    lua_pushvalue(state, -1);
    lua_rawseti(state, unsorted, ranks.back().second);
  }
  std::ranges::sort(ranks);
  int position = 0;
  for (const auto& [rank, unsorted_position] : ranks) {
    lua_rawgeti(state, unsorted, unsorted_position);
    lua_rawseti(state, sorted, ++position);
  }
  lua_pop(state, 1);
}

}  // namespace

Results ordered_keys(Call& call) {
  lua_settop(call.state, 2);
  const KeyCount keys = count_keys(call.state, 1);
  if (keys.is_list) return call.push(keys.count);
  if (!is_list_of_keys(call.state, 2, 1, keys.count)) push_sorted_keys(call.state, 1, keys.count);
  return {1};
}

// This finds the least key that is greater than the given one.
Results following_key(Call& call) {
  constexpr int found_key = 3;
  lua_State* state = call.state;
  lua_settop(state, found_key);
  const Rank last = call.has(2) ? rank_at(state, 2) : Rank{Rank::Kind::before_all};
  Rank least{Rank::Kind::after_all};
  int keys = 0;
  for (lua_pushnil(state); lua_next(state, 1) != 0; call.pop()) {
    if (++keys > max_keys_to_search) return call.push(nullptr, nullptr, true);
    const Rank rank = rank_at(state, -2);
    if (rank <= last || least < rank) continue;
    least = rank;
    lua_pushvalue(state, -2);
    lua_replace(state, found_key);
  }
  lua_pushvalue(state, found_key);
  lua_rawget(state, 1);
  return {2};
}

}  // namespace coinop::lua
