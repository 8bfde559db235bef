// Marks the time in which a tool, such as the inspector or the console, looks at a game's Lua state. Repeatable Lua
// numbers the objects that it shows and keeps the order of the keys that it visits. It leaves that state alone
// while a guard exists, so that a run which is looked at stays the same as one which is not.
#pragma once

#include <lua.hpp>

#include "lua/repeatable/collector.hpp"
#include "lua/vm.hpp"
#include "os/non_copyable.hpp"

namespace coinop::lua {

// Guards may nest. Each needs three free slots on the state's stack, when it is made and when it is destroyed.
class Looking : NonCopyable {
 public:
  explicit Looking(lua_State* state) : state_(state), was_looking_(exchange(true)) {}
  ~Looking() { exchange(was_looking_); }

 private:
  // Sets the field, and returns what it was.
  bool exchange(bool is_looking) const {
    lua_getfield(state_, LUA_REGISTRYINDEX, "coinop.private");
    lua_getfield(state_, -1, "is_looking");
    const bool was_looking = lua_toboolean(state_, -1) != 0;
    lua_pushboolean(state_, static_cast<int>(is_looking));
    lua_setfield(state_, -3, "is_looking");
    lua_pop(state_, 2);
    if (Collector* collector = Vm::of(state_).collector()) collector->set_looking(is_looking);
    return was_looking;
  }

  lua_State* state_;
  bool was_looking_;
};

}  // namespace coinop::lua
