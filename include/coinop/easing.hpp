/// @file
/// The standard easing curves, which shape how a tween moves from its start to its end. See docs/kit.md.
#pragma once

namespace coinop {

/// A curve that maps a time from 0 to 1 to an amount of progress.
using Easing = float (*)(float);

/// The standard easing curves. Each returns exactly 0 at time 0, and exactly 1 at time 1.
namespace ease {

/// Moves at a constant speed.
constexpr float linear(float time) { return time; }
/// Starts slowly, as the time raised to the power 2 (quad), 3 (cubic), 4 (quart) or 5 (quint).
/// @{
constexpr float quad_in(float time) { return time * time; }
constexpr float cubic_in(float time) { return time * time * time; }
constexpr float quart_in(float time) { return quad_in(quad_in(time)); }
constexpr float quint_in(float time) { return quart_in(time) * time; }
/// @}
/// Starts slowly, along a quarter of a sine wave.
float sine_in(float time);
/// Starts very slowly, and doubles in each tenth of the time.
float expo_in(float time);
/// Starts slowly, along a quarter of a circle.
float circ_in(float time);
/// Draws back to about -0.1 before it moves forwards.
float back_in(float time);
/// Oscillates about 0 in growing swings, like a spring.
float elastic_in(float time);
/// Bounces off 0 three times, each bounce higher than the last, and then rises to 1.
float bounce_in(float time);

/// Reverses a curve that starts slowly, so that it ends slowly.
template <Easing in>
float out(float time) {
  return 1 - in(1 - time);
}
/// Joins a curve that starts slowly to its reverse, so that it both starts and ends slowly.
template <Easing in>
float in_out(float time) {
  return time < 0.5F ? in(2 * time) / 2 : 1 - in(2 - 2 * time) / 2;
}

/// The `_in` curve of the same name, passed through out() to end slowly, or through in_out() to start and end slowly.
/// @{
inline constexpr Easing quad_out = out<quad_in>, quad_in_out = in_out<quad_in>;
inline constexpr Easing cubic_out = out<cubic_in>, cubic_in_out = in_out<cubic_in>;
inline constexpr Easing quart_out = out<quart_in>, quart_in_out = in_out<quart_in>;
inline constexpr Easing quint_out = out<quint_in>, quint_in_out = in_out<quint_in>;
inline constexpr Easing sine_out = out<sine_in>, sine_in_out = in_out<sine_in>;
inline constexpr Easing expo_out = out<expo_in>, expo_in_out = in_out<expo_in>;
inline constexpr Easing circ_out = out<circ_in>, circ_in_out = in_out<circ_in>;
inline constexpr Easing back_out = out<back_in>, back_in_out = in_out<back_in>;
inline constexpr Easing elastic_out = out<elastic_in>, elastic_in_out = in_out<elastic_in>;
inline constexpr Easing bounce_out = out<bounce_in>, bounce_in_out = in_out<bounce_in>;
/// @}

}  // namespace ease
}  // namespace coinop
