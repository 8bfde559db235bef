// The modules that LuaJIT writes in Lua, such as its profiler, jit.p. They name the VM's internals by number, so they
// must be those of the LuaJIT in the program, and are built in with it.
#pragma once

struct lua_State;

namespace coinop::lua {

// Adds them to package.preload. With the system's LuaJIT this does nothing, and `require` finds the system's.
void preload_jit_modules(lua_State* state);

}  // namespace coinop::lua
