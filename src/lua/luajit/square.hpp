// Makes x^2 the same in compiled and in interpreted Lua, by replacing `pow` for the whole process.
//
// LuaJIT's compiler turns x^2 into x*x. Its interpreter calls the C library's pow instead, whose result differs in the
// last bit for about one x in a thousand. Which of the two runs a line varies from run to run, so a game that squares a
// distance could drift away from its recording.
//
// LuaJIT is a shared library, and has no option for this. So square.cpp defines a `pow` that multiplies when the
// exponent is 2, and otherwise calls the C library's. That relies on symbol interposition: the program must export its
// `pow`, and the dynamic linker must prefer it when it resolves LuaJIT's calls.
#pragma once

namespace coinop::lua {

// Throws an Error unless the interpreter's x^2 is x*x. Once it has passed, it returns at once.
void check_squares();

}  // namespace coinop::lua
