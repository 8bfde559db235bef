#include "lua/luajit/square.hpp"

#include <lua.hpp>

#include <atomic>
#include <cmath>

#include "coinop/error.hpp"
#include "core/unique_c_ptr.hpp"
#include "os/runtime.hpp"

// NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name)
extern "C" double pow(double base, double exponent) noexcept {
  if (exponent == 2) return base * base;
  static const auto library_pow = reinterpret_cast<double (*)(double, double)>(coinop::os::library_function("pow"));
  return library_pow(base, exponent);
}

void coinop::lua::check_squares() {
  static std::atomic<bool> has_passed = false;
  if (has_passed) return;
  // A state that has not opened the `jit` library only interprets. The loop tries enough values for several to differ.
  const UniqueCPtr<lua_State, lua_close> state(luaL_newstate());
  constexpr const char* test = "for i = 1, 5000 do local x = i / 7 if x ^ 2 ~= x * x then return x end end";
  if (!state || luaL_dostring(state.get(), test) || lua_gettop(state.get()) != 0)
    throw Error("LuaJIT does not call this program's pow, so x^2 would vary between runs; the program must export it");
  has_passed = true;
}
