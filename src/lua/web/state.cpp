#include "lua/state.hpp"

namespace coinop::lua {

lua_State* open_state() { return luaL_newstate(); }

void close_state(lua_State* state) { lua_close(state); }

}  // namespace coinop::lua
