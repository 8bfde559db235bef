// Lists a table's keys in a readable order, for the tools that show values. Like the rest of this folder, it uses only
// raw access, so it runs none of the game's code, and it creates no Lua object, so it cannot start the collector.
#pragma once

#include <lua.hpp>

#include <cstddef>
#include <string_view>

#include "os/non_copyable.hpp"

namespace coinop::lua {

// Pops whatever was pushed during its life. A Lua error must not pass through one, which would pop its message.
class StackGuard : NonCopyable {
 public:
  explicit StackGuard(lua_State* state) : state_(state), top_(lua_gettop(state)) {}
  ~StackGuard() { lua_settop(state_, top_); }

 private:
  lua_State* state_;
  int top_;
};

// The free slots that push_first_keys leaves on the stack, and that the other functions of this folder expect.
inline constexpr int spare_slots = 16;

// Returns nothing for a value that is not a string. Unlike lua_tolstring, it never converts a number in place.
std::string_view string_at(lua_State* state, int index);

// Keys that lie on the stack, from `first` up to but not including `end`.
struct PushedKeys {
  int first = 0;
  int end = 0;
  std::size_t left_out = 0;
};

// Pushes the first `limit` keys of the table at the absolute `index`: numbers and then strings in ascending order, then
// false and true, and then the objects by address. It pushes none if the stack has no room.
PushedKeys push_first_keys(lua_State* state, int index, int limit, bool skips_functions = false);

}  // namespace coinop::lua
