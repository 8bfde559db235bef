#include "coinop/easing.hpp"

#include "coinop/math.hpp"

namespace coinop::ease {
namespace {

// Valid for exponents from -10 to 0. std::exp2 differs between processors, so this evaluates a Taylor series for the
// 64th root of the result and squares it six times.
float two_to_the(float exponent) {
  const double x = exponent * 0.6931471805599453 / 64;
  double power = 1 + x * (1 + x / 2 * (1 + x / 3 * (1 + x / 4 * (1 + x / 5 * (1 + x / 6)))));
  for (int i = 0; i < 6; ++i) power *= power;
  return static_cast<float>(power);
}

bool is_at_an_end(float time) { return time <= 0 || time >= 1; }

}  // namespace

float sine_in(float time) { return is_at_an_end(time) ? time : 1 - cosine(time * pi / 2); }

float expo_in(float time) { return is_at_an_end(time) ? time : two_to_the(10 * time - 10); }

float circ_in(float time) { return is_at_an_end(time) ? time : 1 - std::sqrt(1 - time * time); }

float back_in(float time) {
  constexpr float overshoot = 1.70158F;  // makes the curve dip by a tenth
  return time * time * (time + overshoot * (time - 1));
}

float elastic_in(float time) {
  constexpr float period = 0.3F;
  return is_at_an_end(time) ? time : expo_in(time) * cosine((time - 1) * tau / period);
}

// Each bounce is an arc of the same parabola, a quarter as high as the next. The list holds the times of their peaks,
// in elevenths.
float bounce_in(float time) {
  if (is_at_an_end(time)) return time;
  float height = 0;
  float half_width = 0.5F;
  for (const float top : {0.5F, 2.0F, 5.0F, 11.0F}) {
    height = std::max(height, (quad_in(half_width) - quad_in(time * 11 - top)) / 16);
    half_width *= 2;
  }
  return height;
}

}  // namespace coinop::ease
