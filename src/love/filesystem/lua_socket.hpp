// LuaSocket, which comes with LÖVE. Its C and its Lua are built into the program, unless that was built from the
// system's libraries alone. require.lua gives the modules their names.
#pragma once

#include "lua/call.hpp"

namespace coinop::love {

// Returns to Lua the function that opens a module, such as "socket.http", or nil if LuaSocket is not built in.
lua::Results lua_socket_loader(lua::Call& call, std::string_view module);

}  // namespace coinop::love
