// A census finds every object that a Lua state can reach, and then acts on the rest as a collector would, except that
// it frees nothing. It is separate from LuaJIT's collector, and may run at any point of that one's cycle.
//
// It does not follow compiled code, whose constants would keep objects alive in one run and not in another.
#pragma once

#include <utility>

#include "lua/luajit/patched/hooks.hpp"
#include "os/non_copyable.hpp"

namespace coinop::lua {

// LuaJIT's collector must not run while a Census exists.
class Census : NonCopyable {
 public:
  // `engine_table` leads to the engine's own data, as the registry does.
  Census(lua_State* state, GCtab* engine_table);
  ~Census();

  // Visits the game's data and returns its size, or stops at some size over the limit.
  std::size_t visit_game(std::size_t limit);
  // Visits the rest, and clears the weak tables. Returns the garbage that has finalisers, in the order to call them.
  Vector<GCobj*> clear_garbage();

 private:
  bool is_visited(const GCobj* object) const;
  void visit(GCobj* object);
  void visit(const TValue* value);
  void follow_found(std::size_t limit);
  void follow(GCobj* object);
  void follow_table(GCtab* table);
  void follow_function(GCfunc* function);
  Vector<GCobj*> find_finalisable() const;
  void clear_weak(GCtab* table, int weakness) const;

  lua_State* state_;
  global_State* vm_;
  GCtab* ffi_finalisers_ = nullptr;
  bool is_in_game_ = true;
  std::size_t size_ = 0;
  Vector<GCobj*> visited_{Allocator<GCobj*>(vm_)};
  Vector<GCobj*> found_{Allocator<GCobj*>(vm_)};     // visited, but not what they refer to
  Vector<GCobj*> deferred_{Allocator<GCobj*>(vm_)};  // the same, for those that belong to the engine
  Vector<std::pair<GCtab*, int>> weak_tables_{Allocator<std::pair<GCtab*, int>>(vm_)};
  Vector<GCtab*> tables_with_removed_keys_{Allocator<GCtab*>(vm_)};
};

}  // namespace coinop::lua
