// LuaJIT compiles x^2 to x*x, but its interpreter calls pow, which differs from that in the last bit about once in a
// thousand times. Which of them runs a line varies from run to run. The linker gives LuaJIT this pow instead.
#include <dlfcn.h>

#include <cmath>

// NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name)
extern "C" double pow(double base, double exponent) noexcept {
  if (exponent == 2) return base * base;
  static const auto library_pow = reinterpret_cast<double (*)(double, double)>(dlsym(RTLD_NEXT, "pow"));
  return library_pow(base, exponent);
}
