// This works in doubles, in which no product of a game's floats can overflow.
#include "audio/dsp/placement.hpp"

#include <numbers>

#include "audio/safe_clamp.hpp"

namespace coinop::dsp {
namespace {

struct Vector {
  static Vector of(std::span<const float, 3> floats) {
    const Vector vector{floats[0], floats[1], floats[2]};
    return std::isfinite(vector.length()) ? vector : Vector{};
  }

  double dot(Vector other) const { return x * other.x + y * other.y + z * other.z; }
  Vector cross(Vector other) const {
    return {y * other.z - z * other.y, z * other.x - x * other.z, x * other.y - y * other.x};
  }
  double length() const { return std::sqrt(dot(*this)); }
  Vector unit() const {
    const double size = length();
    return size > 0 ? Vector{x / size, y / size, z / size} : Vector{};
  }
  Vector operator-(Vector other) const { return {x - other.x, y - other.y, z - other.z}; }

  double x = 0;
  double y = 0;
  double z = 0;
};

double non_negative(float value) { return safe_clamp(value, 0, std::numeric_limits<float>::max()); }

// `towards` is a unit vector from the listener to the source. If it is zero, the sound is straight ahead.
Bearing bearing_of(Vector towards, const Listener& listener) {
  const std::span orientation = listener.orientation;
  const Vector forward = Vector::of(orientation.first<3>()).unit();
  const Vector right = forward.cross(Vector::of(orientation.last<3>())).unit();
  if (towards.length() == 0 || forward.length() == 0) return {};
  return {static_cast<float>(towards.dot(right)), static_cast<float>(towards.dot(forward))};
}

// Returns 0 if the listener is within the inner cone, and 1 beyond the outer one.
double way_out_of_cone(const SpatialParams& source, Vector towards) {
  const Vector facing = Vector::of(source.direction).unit();
  if (facing.length() == 0 || towards.length() == 0) return 0;
  // The angle of a cone is from one side to the other, which is twice that from its axis.
  const double degrees = std::acos(std::clamp(-facing.dot(towards), -1.0, 1.0)) * 360 / std::numbers::pi;
  const double inner = safe_clamp(source.inner_degrees, 0, 360);
  const double outer = safe_clamp(source.outer_degrees, 0, 360);
  if (degrees <= inner) return 0;
  return degrees < outer ? (degrees - inner) / (outer - inner) : 1;
}

double doppler_pitch_of(const SpatialParams& source, const Listener& listener, Vector towards) {
  const double listener_speed = Vector::of(listener.velocity).dot(towards);
  // A source that is relative to the listener travels with it.
  const double source_speed = Vector::of(source.velocity).dot(towards) + (source.is_relative ? listener_speed : 0);
  const double scale = non_negative(listener.doppler_scale);
  const double heard = speed_of_sound + scale * listener_speed;
  const double emitted = speed_of_sound + scale * source_speed;
  // A listener who flees faster than sound hears it stand still, and a source that outruns its sound has no limit.
  if (heard <= 0) return 0;
  return emitted > 0 ? heard / emitted : std::numeric_limits<float>::max();
}

}  // namespace

Placement::Placement(const SpatialParams& source, const Listener& listener)
    : model_(listener.distance_model),
      reference_(non_negative(source.reference_distance)),
      max_(non_negative(source.max_distance)) {
  const Vector offset = Vector::of(source.position) - (source.is_relative ? Vector{} : Vector::of(listener.position));
  const Vector towards = offset.unit();
  bearing = bearing_of(towards, source.is_relative ? Listener{} : listener);
  doppler_pitch = doppler_pitch_of(source, listener, towards);

  using enum DistanceModel;
  distance_ = model_ == none ? reference_ : offset.length();
  if (model_ == inverse_clamped || model_ == linear_clamped || model_ == exponent_clamped)
    distance_ = std::max(std::min(distance_, max_), reference_);
  metres_of_air = std::max(distance_ - reference_, 0.0) * non_negative(source.rolloff);

  constexpr double high_gain_of_a_metre = 0.99426;
  const double outside = way_out_of_cone(source, towards);
  cone_gain = std::lerp(1.0, double{safe_clamp(source.outer_volume, 0, 1)}, outside);
  high_gain = std::lerp(1.0, double{safe_clamp(source.outer_high_gain, 0, 1)}, outside) *
              std::pow(high_gain_of_a_metre, metres_of_air * safe_clamp(source.air_absorption, 0, 10));
}

// Where a formula has no meaning, the sound is left at its full level.
double Placement::distance_gain(float rolloff) const {
  const double beyond = non_negative(rolloff) * (distance_ - reference_);
  switch (model_) {
    case DistanceModel::inverse:
    case DistanceModel::inverse_clamped:
      return reference_ > 0 && reference_ + beyond > 0 ? reference_ / (reference_ + beyond) : 1;
    case DistanceModel::linear:
    case DistanceModel::linear_clamped: return max_ != reference_ ? std::max(1 - beyond / (max_ - reference_), 0.0) : 1;
    case DistanceModel::exponent:
    case DistanceModel::exponent_clamped:
      return distance_ > 0 && reference_ > 0 ? std::pow(distance_ / reference_, -non_negative(rolloff)) : 1;
    case DistanceModel::none: break;
  }
  return 1;
}

}  // namespace coinop::dsp
