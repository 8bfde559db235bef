// Reads the calls that were in progress at the game's error, which program/errors.lua keeps in the form that
// lua/debug/call_frames.hpp describes. Frames are numbered from 1, the innermost.
#pragma once

#include <string_view>

#include "lua/debug/call_frames.hpp"
#include "lua/vm.hpp"

namespace coinop::love {

// Pushes a frame, or returns false and pushes nothing.
inline bool push_error_frame(lua_State* state, int number) {
  lua::push_private(state, "error_frames");
  if (lua_istable(state, -1)) {
    lua_rawgeti(state, -1, number);
    lua_remove(state, -2);
    if (lua_istable(state, -1)) return true;
  }
  lua_pop(state, 1);
  return false;
}

// Pushes a frame, and returns the place of a variable's value in it. Returns 0 and pushes nothing if there is none.
inline int push_error_variable(lua_State* state, int number, std::string_view name) {
  if (!push_error_frame(state, number)) return 0;
  int found = 0;
  lua::for_each_variable(state, lua_gettop(state), [&](std::string_view other, int slot) {
    if (other == name) found = slot;
  });
  if (found == 0) lua_pop(state, 1);
  return found;
}

}  // namespace coinop::love
