// Tells a save that is written as Lua source, and only builds values, from one that could do harm.
#pragma once

#include <string_view>

namespace coinop::lua {

// Whether Lua source can only build values, as the output of a serialiser does. It may assign and return constants,
// tables and arithmetic on them. It may not call or define a function, loop, look into a variable that it has not set,
// or use one of the libraries of Lua or of an API.
bool is_data_chunk(std::string_view code);

}  // namespace coinop::lua
