// The order in which a repeatable run visits a table's keys. Lua's own order follows the hash table, and so depends on
// addresses, which differ from run to run. This order depends only on the keys: numbers, then strings, then booleans,
// each by value, and then tables, functions, coroutines and userdata, oldest first (see luajit/serial_heap.hpp). Light
// userdata and cdata come last, and have only their addresses to go by. traversal.lua builds `pairs` and `next` on it.
#pragma once

#include "lua/call.hpp"

namespace coinop::lua {

// The Lua function ordered_keys(table, cached). If the keys are 1 to N, it returns just N. Otherwise it returns a
// sorted list of the keys, which is `cached`, an earlier result, if that is still right.
Results ordered_keys(Call& call);
// The Lua function following_key(table, key), which is `next` in this order. It searches all the keys, so it gives up
// on a large table, and returns nil, nil, true.
Results following_key(Call& call);

}  // namespace coinop::lua
