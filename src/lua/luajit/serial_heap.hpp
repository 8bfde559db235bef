// A Lua allocator that gives each object a serial number.
//
// A repeatable run must put table keys in the same order every time, even keys that are themselves tables or functions.
// Their addresses differ from run to run, but the order in which the game creates them does not. So this allocator puts
// a counter's next value in the eight bytes before each block, where `serial_at` finds it from the object's address.
//
// That relies on two things that LuaJIT does not promise, and new_serial_state checks both:
//
// - A table, function or coroutine begins at the address that lua_topointer returns, and a userdata begins a fixed
//   distance before it. Either way, that is the start of a block which was allocated when the object was created.
// - A second state can use the allocator of a state from luaL_newstate. The blocks cannot come from malloc, because
//   LuaJIT stores an address in 47 bits, and malloc may return higher ones, as it does on ARM64.
#pragma once

#include <cstdint>

struct lua_State;

namespace coinop::lua {

// Creates a Lua state whose objects have serial numbers. Returns null if there is no memory. Throws an Error if LuaJIT
// does not work as described above. lua_close frees everything.
lua_State* new_serial_state();
// Returns the serial number of a table, function, coroutine or full userdata in such a state. A newer object has a
// higher number.
std::uint64_t serial_at(lua_State* state, int index);
// Creates one object of each of those types, and throws an Error unless their serial numbers rise.
void check_serials(lua_State* state);

}  // namespace coinop::lua
