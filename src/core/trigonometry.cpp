// Sine, cosine and arctangent that return the same bits on every processor, which the C library's do not. They use only
// operations that IEEE 754 rounds exactly. Each reduces its argument to a small range and evaluates a Taylor series in
// double precision, which leaves the error far below a float's last bit.
#include <array>
#include <limits>
#include <numbers>

#include "coinop/math.hpp"

namespace coinop {
namespace {

constexpr double half_turn = std::numbers::pi;
constexpr double quarter_turn = half_turn / 2;

// The next two functions require |x| <= pi/4.
double small_sine(double x) {
  const double s = x * x;
  return x * (1 + s * (-1 / 6.0 + s * (1 / 120.0 + s * (-1 / 5040.0 + s * (1 / 362880.0)))));
}

double small_cosine(double x) {
  const double s = x * x;
  return 1 + s * (-1 / 2.0 + s * (1 / 24.0 + s * (-1 / 720.0 + s * (1 / 40320.0 + s * (-1 / 3628800.0)))));
}

// Requires 0 <= ratio <= 1.
double small_arctangent(double ratio) {
  const bool past_sixteenth_turn = ratio > std::numbers::sqrt2 - 1;
  const double x = past_sixteenth_turn ? (ratio - 1) / (ratio + 1) : ratio;
  double sum = 0;
  for (int odd = 21; odd >= 1; odd -= 2) sum = 1.0 / odd - x * x * sum;
  return x * sum + (past_sixteenth_turn ? half_turn / 4 : 0);
}

}  // namespace

Vec2 heading(float angle) {
  if (!std::isfinite(angle)) return {std::numeric_limits<float>::quiet_NaN(), std::numeric_limits<float>::quiet_NaN()};
  const double bounded = std::abs(angle) < 1e6F ? angle : std::fmod(static_cast<double>(angle), 2 * half_turn);
  const auto quarters = static_cast<int>(bounded / quarter_turn + std::copysign(0.5, bounded));
  const double rest = bounded - quarters * quarter_turn;
  const Vec2 unit{static_cast<float>(small_cosine(rest)), static_cast<float>(small_sine(rest))};
  // The quadrant indexes a table, because a branch on it would be mispredicted.
  const std::array parts{unit.x, unit.y, -unit.x, -unit.y};
  return {parts[-quarters & 3], parts[(1 - quarters) & 3]};
}

float sine(float angle) { return heading(angle).y; }

float cosine(float angle) { return heading(angle).x; }

float arctangent(float y, float x) {
  const double across = std::abs(x);
  const double down = std::abs(y);
  if (across == 0 && down == 0) return 0;
  double angle = down > across ? quarter_turn - small_arctangent(across / down) : small_arctangent(down / across);
  if (x < 0) angle = half_turn - angle;
  return static_cast<float>(y < 0 ? -angle : angle);
}

}  // namespace coinop
