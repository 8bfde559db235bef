// Runs the check of luajit/square.hpp. It is linked twice: as usual, and with Coinop's `pow` hidden from LuaJIT.
#include <cstdio>

#include "coinop/error.hpp"
#include "lua/luajit/square.hpp"

int main() try {
  coinop::lua::check_squares();
  std::puts("passed");
} catch (const coinop::Error& error) {
  std::puts(error.what());
}
