// The values that are still to be visited are kept in a Lua table, since only Lua can hold them. All access is raw, so
// none of the game's code runs.
#include "hot/heap_walk.hpp"

#include <memory_resource>
#include <unordered_map>

namespace coinop::lua {
namespace {

class HeapWalk {
 public:
  explicit HeapWalk(lua_State* state) : state_(state) {}

  void run() {
    lua_settop(state_, lists);
    lua_newtable(state_);
    lua_newtable(state_);
    lua_pushthread(state_);
    is_wanted_[lua_topointer(state_, -1)] = false;
    lua_pop(state_, 1);
    for (const int root : {LUA_REGISTRYINDEX, LUA_GLOBALSINDEX}) {
      lua_pushvalue(state_, root);
      meet();
    }
    while (waiting_count_ > 0) {
      lua_rawgeti(state_, waiting, waiting_count_--);
      is_holder_ = false;
      visit();
      is_holder_ ? append_to(holders) : lua_pop(state_, 1);
    }
    lua_settop(state_, holders);
  }

 private:
  // Positions on the stack.
  static constexpr int lists = 1;
  static constexpr int holders = 2;
  static constexpr int waiting = 3;
  static constexpr int visited = 4;

  // Pops a value into a list.
  void append_to(int list) { lua_rawseti(state_, list, static_cast<int>(lua_objlen(state_, list)) + 1); }

  // Adds the function on top of the stack to its chunk's list, if there is one.
  bool collect_function() {
    lua_Debug about{};
    lua_pushvalue(state_, -1);
    lua_getinfo(state_, ">S", &about);
    lua_getfield(state_, lists, about.source);
    const bool has_list = lua_istable(state_, -1);
    if (has_list) {
      lua_pushvalue(state_, -2);
      append_to(lua_gettop(state_) - 1);
    }
    lua_pop(state_, 1);
    return has_list;
  }

  bool is_object(int index) const {
    const int type = lua_type(state_, index);
    return type == LUA_TTABLE || type == LUA_TFUNCTION || type == LUA_TTHREAD || type == LUA_TUSERDATA;
  }

  // Whether the table on top of the stack is small, and holds no object. Most tables of a large game are such, and it
  // is quicker to look through one again than to remember it.
  bool is_small_leaf() const {
    constexpr int max_entries = 12;
    const int table = lua_gettop(state_);
    bool is_leaf = lua_getmetatable(state_, table) == 0;
    lua_pushnil(state_);
    for (int entries = 1; is_leaf && lua_next(state_, table) != 0; ++entries) {
      is_leaf = entries <= max_entries && !is_object(-1) && !is_object(-2);
      lua_pop(state_, 1);
    }
    lua_settop(state_, table);
    return is_leaf;
  }

  // Pops a value that the visited one holds.
  void meet() {
    const int type = lua_type(state_, -1);
    if (!is_object(-1) || (type == LUA_TTABLE && is_small_leaf())) return lua_pop(state_, 1);
    const auto [entry, is_new] = is_wanted_.try_emplace(lua_topointer(state_, -1), false);
    if (is_new && type == LUA_TFUNCTION) entry->second = collect_function();
    is_holder_ = is_holder_ || entry->second;
    is_new ? lua_rawseti(state_, waiting, ++waiting_count_) : lua_pop(state_, 1);
  }

  void visit_table() {
    for (lua_pushnil(state_); lua_next(state_, visited) != 0;) {
      meet();
      lua_pushvalue(state_, -1);
      meet();
    }
  }

  void visit_coroutine(lua_State* coroutine) {
    if (lua_checkstack(coroutine, 1) == 0) return;
    const auto meet_top = [&] {
      lua_xmove(coroutine, state_, 1);
      meet();
    };
    lua_Debug frame{};
    for (int level = 0; lua_getstack(coroutine, level, &frame) != 0; ++level) {
      lua_getinfo(coroutine, "f", &frame);
      meet_top();
      for (int index = 1; lua_getlocal(coroutine, &frame, index) != nullptr; ++index) meet_top();
    }
    // A coroutine that has not started has its function on its stack, and no frame.
    for (int index = lua_gettop(coroutine); index > 0; --index) {
      lua_pushvalue(coroutine, index);
      meet_top();
    }
  }

  void visit() {
    const int type = lua_type(state_, visited);
    if (type == LUA_TTABLE) visit_table();
    if (type == LUA_TTHREAD) visit_coroutine(lua_tothread(state_, visited));
    for (int index = 1; type == LUA_TFUNCTION && lua_getupvalue(state_, visited, index) != nullptr; ++index) meet();
    if (lua_getmetatable(state_, visited) != 0) meet();
    lua_getfenv(state_, visited);
    meet();
  }

  lua_State* state_;
  std::pmr::monotonic_buffer_resource memory_;
  std::pmr::unordered_map<const void*, bool> is_wanted_{&memory_};  // has every value met so far
  int waiting_count_ = 0;
  bool is_holder_ = false;
};

}  // namespace

Results find_closures(Call& call) {
  luaL_checktype(call.state, 1, LUA_TTABLE);
  HeapWalk(call.state).run();
  return {1};
}

}  // namespace coinop::lua
