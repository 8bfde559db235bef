#include "love/overlay/file_locals.hpp"

#include <algorithm>
#include <unordered_map>

#include "love/overlay/steps.hpp"
#include "lua/debug/keys.hpp"

namespace coinop::love {
namespace {

// Returns the file of the function on top of the stack, or nothing if it is not from one.
std::string_view file_of_function(lua_State* state) {
  if (!lua_isfunction(state, -1)) return {};
  lua_Debug where{};
  lua_pushvalue(state, -1);
  lua_getinfo(state, ">S", &where);
  return where.source[0] == '@' ? where.source + 1 : "";
}

// A breadth-first search would need a Lua table for its queue, so this deepens iteratively instead. Each function works
// on the value on top of the Lua stack, and leaves it there.
class UpvalueSearch {
 public:
  explicit UpvalueSearch(lua_State* state) : state_(state) {}

  FileLocals::Files run() {
    if (lua_checkstack(state_, 3 * deepest + lua::spare_slots) == 0) return {};
    const lua::StackGuard guard(state_);
    lua_getfield(state_, LUA_REGISTRYINDEX, "_LOADED");
    lua_pushvalue(state_, LUA_GLOBALSINDEX);
    for (int depth = 2; depth <= deepest && is_cut_short_ && steps_ < most_steps; ++depth) {
      is_cut_short_ = false;
      visited_.clear();
      for (const bool from_modules : {false, true}) {
        lua_pushvalue(state_, from_modules ? -2 : -1);
        root_ = from_modules ? modules_root : globals_root;
        visit(depth);
        lua_pop(state_, 1);
      }
    }
    return std::move(files_);
  }

  static constexpr const char* globals_root = "globals";
  static constexpr const char* modules_root = "modules";

 private:
  static constexpr int deepest = 12;
  static constexpr int most_steps = 5'000'000;

  // A step that is turned into text only if it is needed. With neither member set, it leads to the metatable.
  struct Edge {
    int key = 0;  // its index on the stack
    const char* upvalue = nullptr;
  };

  void visit(int depth) {
    const bool is_table = lua_istable(state_, -1);
    if (!is_table && !lua_isfunction(state_, -1)) return;
    // A value is visited again only if it has been reached by a shorter path.
    const auto [entry, is_new] = visited_.try_emplace(lua_topointer(state_, -1), depth);
    if (!is_new && entry->second >= depth) return;
    entry->second = depth;
    is_cut_short_ = is_cut_short_ || depth == 0;
    if (depth > 0) is_table ? visit_fields(depth) : visit_upvalues(depth);
  }

  // This pops the value.
  void descend(Edge edge, int depth) {
    ++steps_;
    path_.push_back(edge);
    visit(depth - 1);
    path_.pop_back();
    lua_pop(state_, 1);
  }

  void visit_fields(int depth) {
    const lua::StackGuard guard(state_);
    const int table = lua_gettop(state_);
    if (lua_getmetatable(state_, table) != 0) descend({}, depth);
    for (lua_pushnil(state_); steps_ < most_steps && lua_next(state_, table) != 0;) descend({.key = table + 1}, depth);
  }

  void visit_upvalues(int depth) {
    const std::string_view file = file_of_function(state_);
    if (file.empty()) return;
    for (int number = 1; const char* name = lua_getupvalue(state_, -1, number); ++number) {
      if (name[0] != '\0') {
        const auto [entry, is_new] = files_[std::string(file)].try_emplace(name);
        if (is_new) entry->second = steps();
      }
      descend({.upvalue = name}, depth);
    }
  }

  std::vector<std::string> steps() const {
    std::vector<std::string> steps{root_};
    for (const Edge& edge : path_) {
      if (edge.upvalue != nullptr) {
        steps.push_back(upvalue_step(edge.upvalue));
      } else {
        steps.push_back(edge.key == 0 ? metatable_step : key_step(state_, edge.key));
      }
    }
    return steps;
  }

  lua_State* state_;
  FileLocals::Files files_;
  std::unordered_map<const void*, int> visited_;  // the depth that was left when each was visited
  const char* root_ = globals_root;
  std::vector<Edge> path_;
  int steps_ = 0;
  bool is_cut_short_ = true;
};

}  // namespace

void FileLocals::search(lua_State* state) {
  using Clock = std::chrono::steady_clock;
  const Clock::time_point start = Clock::now();
  files_ = UpvalueSearch(state).run();
  next_search_ = start + std::max<Clock::duration>(std::chrono::milliseconds(500), 50 * (Clock::now() - start));
}

void FileLocals::search_if_due(lua_State* state) {
  if (std::chrono::steady_clock::now() >= next_search_) search(state);
}

int FileLocals::push_user(lua_State* state, std::string_view file, std::string_view name) const {
  const auto users = files_.find(file);
  if (users == files_.end()) return 0;
  const auto user = users->second.find(name);
  if (user == users->second.end()) return 0;
  const std::span steps = user->second;
  steps.front() == UpvalueSearch::globals_root ? lua_pushvalue(state, LUA_GLOBALSINDEX)
                                               : lua_getfield(state, LUA_REGISTRYINDEX, "_LOADED");
  follow_steps(state, steps.subspan(1));
  const int number = file_of_function(state) == file ? upvalue_number(state, lua_gettop(state), name) : 0;
  if (number == 0) lua_pop(state, 1);
  return number;
}

bool FileLocals::push_value(lua_State* state, std::string_view file, std::string_view name) const {
  const int number = push_user(state, file, name);
  if (number == 0) return false;
  lua_getupvalue(state, -1, number);
  lua_remove(state, -2);
  return true;
}

}  // namespace coinop::love
