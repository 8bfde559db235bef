#include <gtest/gtest.h>

#include <bit>
#include <cmath>

#include "core/hash.hpp"

namespace coinop {
namespace {

// Hashes the results of every function whose last bits differ between C libraries.
template <class Real>
std::string hash_of_results() {
  Hash hash;
  for (int step = 1; step <= 20000; ++step) {
    const Real x = static_cast<Real>(step) / 613;
    const Real unit = x / 33;
    hash.add(std::sin(x), std::cos(x), std::tan(x), std::sin(x * 1000003), std::asin(unit), std::acos(unit));
    hash.add(std::atan(x), std::atan2(x, 9 - x), std::sinh(x), std::cosh(x), std::tanh(unit), std::asinh(x));
    hash.add(std::acosh(x + 1), std::atanh(unit), std::exp(x), std::exp2(x), std::expm1(unit), std::log(x));
    hash.add(std::log2(x), std::log10(x), std::log1p(x), std::pow(x, unit), std::cbrt(x), std::hypot(x, unit));
    hash.add(std::erf(unit), std::erfc(unit), std::tgamma(x), std::sqrt(x), std::fmod(x, Real{0.375}));
  }
  return hash_text(hash.value());
}

template <class Real>
std::uint64_t sum_of_fma_and_lgamma() {
  std::uint64_t sum = 0;
  for (int step = 1; step <= 20000; ++step) {
    const Real x = static_cast<Real>(step) / 613;
    for (const double result : {std::fma(x, x, x / 33), std::lgamma(x)})
      sum = sum * 1000003 + std::bit_cast<std::uint64_t>(result);
  }
  return sum;
}

TEST(LibraryMaths, AGamesOwnCallsGiveTheSameBitsOnEveryTarget) {
  if (!COINOP_PINNED) GTEST_SKIP() << "this build uses the system's maths library";
  EXPECT_EQ(hash_of_results<double>(), "abadd753415fb2a3");
  EXPECT_EQ(hash_of_results<float>(), "6bbfbbc2019a955d");
  EXPECT_EQ(sum_of_fma_and_lgamma<double>(), 0xcbfa53e18d4d27bU);
  EXPECT_EQ(sum_of_fma_and_lgamma<float>(), 0xec6f015380000000U);
}

TEST(LibraryMaths, ASquareIsTheProduct) {
  if (!COINOP_PINNED) GTEST_SKIP() << "this build uses the system's maths library";
  // The compiler must not see the exponent, or it would multiply by itself.
  const volatile double two = 2;
  for (int step = 1; step <= 20000; ++step) {
    const double x = step / 7.0;
    ASSERT_EQ(std::pow(x, two), x * x);
  }
}

}  // namespace
}  // namespace coinop
