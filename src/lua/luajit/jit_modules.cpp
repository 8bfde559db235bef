#include "lua/luajit/jit_modules.hpp"

#if COINOP_PINNED

#include <lua.hpp>

#include <string_view>

namespace coinop::jit {

// CMake generates this function from LuaJIT's folder of these modules.
std::string_view script_source(std::string_view name);

}  // namespace coinop::jit

namespace coinop::lua {
namespace {

int open_jit_module(lua_State* state) {
  const std::string_view name = luaL_checkstring(state, 1);
  const std::string_view source = jit::script_source(name.substr(name.find('.') + 1));
  const char* chunk_name = lua_pushfstring(state, "=[%s]", lua_tostring(state, 1));
  if (luaL_loadbuffer(state, source.data(), source.size(), chunk_name) != 0) return lua_error(state);
  lua_call(state, 0, 1);
  return 1;
}

}  // namespace

void preload_jit_modules(lua_State* state) {
  lua_getfield(state, LUA_REGISTRYINDEX, "_PRELOAD");
  for (const char* name : {"jit.bc", "jit.dis_arm64", "jit.dis_x64", "jit.dis_x86", "jit.dump", "jit.p", "jit.v",
                           "jit.vmdef", "jit.zone"}) {
    lua_pushcfunction(state, open_jit_module);
    lua_setfield(state, -2, name);
  }
  lua_pop(state, 1);
}

}  // namespace coinop::lua

#else

void coinop::lua::preload_jit_modules(lua_State* /*state*/) {}

#endif
