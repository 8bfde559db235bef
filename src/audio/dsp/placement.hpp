// What its place in 3D does to a mono sound: its direction, the loss with distance, its cone, the air's absorption and
// the Doppler shift. The formulas are those of the OpenAL 1.1 specification and its EFX extension, in metres.
#pragma once

#include "audio/dsp/panning.hpp"
#include "audio/source_params.hpp"

namespace coinop::dsp {

constexpr float speed_of_sound = 343.3F;

// The default is a sound that has no place, and is not changed.
class Placement {
 public:
  Placement() = default;
  // A vector that is not finite counts as zero.
  Placement(const SpatialParams& source, const Listener& listener);

  // The gain that the listener's distance model gives. A reverb has a rolloff of its own, so that is a parameter.
  double distance_gain(float rolloff) const;

  Bearing bearing;
  double cone_gain = 1;
  double high_gain = 1;  // at 5 kHz, from the cone and the air
  double doppler_pitch = 1;
  double metres_of_air = 0;  // how far the sound travels beyond its reference distance, scaled by its rolloff

 private:
  DistanceModel model_ = DistanceModel::none;
  double distance_ = 0;
  double reference_ = 0;
  double max_ = 0;
};

}  // namespace coinop::dsp
