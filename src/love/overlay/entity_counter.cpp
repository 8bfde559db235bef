#include "love/overlay/entity_counter.hpp"

#include <lua.hpp>

#include <algorithm>
#include <optional>
#include <string_view>
#include <tuple>
#include <unordered_set>
#include <vector>

#include "lua/looking.hpp"

namespace coinop::love {
namespace {

constexpr int deepest_search = 6;
constexpr int most_steps = 20'000;
constexpr std::size_t most_lists = 8;

// Each function works on the value on top of the Lua stack, and leaves it there.
class ListSearch {
 public:
  explicit ListSearch(lua_State* state) : state_(state) {}

  // The search uses iterative deepening, so that its limited steps go to nearby tables and a list gets its shortest
  // path.
  void search() {
    for (int depth = 1; depth <= deepest_search && steps_ < most_steps; ++depth) {
      visited_.clear();
      visit("_G", depth);
    }
  }

  std::map<std::string, std::size_t> sizes;

 private:
  void visit(std::string_view name, int depth) {
    const int type = lua_type(state_, -1);
    if ((type != LUA_TTABLE && type != LUA_TFUNCTION) || name == "package" || name.starts_with("__")) return;
    const void* address = lua_topointer(state_, -1);
    if (lists_.contains(address) || !visited_.insert(address).second) return;
    if (type == LUA_TFUNCTION) return visit_upvalues(depth);
    if (const auto size = count_objects()) {
      lists_.insert(address);
      sizes[std::string(name)] += *size;
    } else if (depth > 0) {
      visit_fields(depth);
    }
  }

  void visit_fields(int depth) {
    for (lua_pushnil(state_); lua_next(state_, -2) != 0; lua_pop(state_, 1)) {
      if (++steps_ >= most_steps) return lua_pop(state_, 2);
      if (lua_type(state_, -2) == LUA_TSTRING) visit(lua_tostring(state_, -2), depth - 1);
    }
  }

  void visit_upvalues(int depth) {
    if (depth == 0 || lua_iscfunction(state_, -1) != 0) return;
    lua_Debug where{};
    lua_pushvalue(state_, -1);
    lua_getinfo(state_, ">S", &where);
    // The upvalues of Coinop's own scripts are not the game's.
    if (std::string_view(where.source).starts_with("=[coinop ")) return;
    for (int index = 1; const char* name = lua_getupvalue(state_, -1, index); ++index, ++steps_) {
      visit(name, depth - 1);
      lua_pop(state_, 1);
    }
  }

  // Returns the table's size if it is empty, or if its first entry has a table as its key, or a table as its value
  // under a number. Otherwise it returns nothing.
  std::optional<std::size_t> count_objects() {
    lua_pushnil(state_);
    if (lua_next(state_, -2) == 0) return 0;
    const bool holds_objects =
        lua_istable(state_, -2) || (lua_type(state_, -2) == LUA_TNUMBER && lua_istable(state_, -1));
    lua_pop(state_, 2);
    if (!holds_objects) return std::nullopt;
    std::size_t count = lua_objlen(state_, -1);
    if (count > 0) return count;
    for (lua_pushnil(state_); lua_next(state_, -2) != 0; lua_pop(state_, 1)) ++count;
    return count;
  }

  lua_State* state_;
  std::unordered_set<const void*> visited_;
  std::unordered_set<const void*> lists_;
  int steps_ = 0;
};

}  // namespace

void EntityCounter::count_into(Census& census) const {
  census.add("Lua memory, kB", lua_gc(state_, LUA_GCCOUNT, 0));
  // Each level of the search keeps a key and a value on the stack.
  if (lua_checkstack(state_, 2 * deepest_search + 8) == 0) return;
  const lua::Looking looking(state_);
  ListSearch lists(state_);
  lua_pushvalue(state_, LUA_GLOBALSINDEX);
  lists.search();
  lua_pop(state_, 1);

  // A list that grows or shrinks is more likely to hold entities than frames or tiles, so those come first.
  std::vector<std::pair<std::string, Seen>> found;
  for (const auto& [name, size] : lists.sizes) {
    Seen& seen = seen_.try_emplace(name, Seen{size}).first->second;
    seen = {size, seen.has_changed || seen.size != size};
    if (seen.has_changed || size > 0) found.emplace_back(name, seen);
  }
  std::ranges::stable_sort(found, std::greater(), [](const auto& list) {
    return std::tuple(list.second.has_changed, list.second.has_changed ? 0 : list.second.size);
  });
  found.resize(std::min(found.size(), most_lists));
  for (const auto& [name, seen] : found) census.add(name, seen.size);
}

}  // namespace coinop::love
