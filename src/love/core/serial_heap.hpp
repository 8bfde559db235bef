// Addresses differ from run to run. The order in which a game makes its tables and functions does not.
#pragma once

#include <cstdint>

struct lua_State;

namespace coinop::love {

// A Lua state that numbers all that it makes. Null if there is no memory.
lua_State* new_numbering_state();
// Of a table, function, coroutine or full userdata in such a state. One that was made later has a higher number.
std::uint64_t serial_at(lua_State* state, int index);

}  // namespace coinop::love
