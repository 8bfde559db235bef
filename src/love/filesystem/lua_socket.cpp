#include "love/filesystem/lua_socket.hpp"

#if COINOP_PINNED

#include <fmt/format.h>

// LuaSocket's own headers declare these without C linkage.
extern "C" int luaopen_socket_core(lua_State* state);
extern "C" int luaopen_mime_core(lua_State* state);

namespace coinop::luasocket {

// CMake generates this function from LuaSocket's Lua files, which all lie in one folder.
std::string_view script_source(std::string_view name);

}  // namespace coinop::luasocket

coinop::lua::Results coinop::love::lua_socket_loader(lua::Call& call, std::string_view module) {
  if (module.ends_with(".core")) {
    lua_pushcfunction(call.state, module == "mime.core" ? luaopen_mime_core : luaopen_socket_core);
    return {1};
  }
  const std::string_view file = module.substr(module.rfind('.') + 1);
  const std::string_view source = luasocket::script_source(file);
  if (luaL_loadbuffer(call.state, source.data(), source.size(), fmt::format("=[luasocket {}.lua]", file).c_str()) != 0)
    lua_error(call.state);
  return {1};
}

#else

coinop::lua::Results coinop::love::lua_socket_loader(lua::Call& call, std::string_view /*module*/) {
  return call.push(nullptr);
}

#endif
