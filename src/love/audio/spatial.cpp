// The Lua methods of Source for positional audio: position, direction, cone and attenuation.

#include <cmath>

#include "love/audio/audio_source.hpp"

namespace coinop::love {
namespace {

void require_mono(const AudioSource& source) {
  if (source.clip->channels == 1) return;
  throw Error(
      "This spatial audio functionality is only available for mono Sources. "
      "Ensure the Source is not multi-channel before calling this function.");
}

SpatialParams spatial_of(const AudioSource& source) {
  require_mono(source);
  return source.settings().spatial;
}

AudioSource::Edit edit_mono(AudioSource& source) {
  require_mono(source);
  return source.edit();
}

// LÖVE keeps a cone in whole degrees.
float whole_degrees(float radians) { return std::trunc(radians * (180 / pi)); }

void set_cone(AudioSource& source, float inner, float outer, std::optional<float> volume, std::optional<float> high) {
  const AudioSource::Edit params = edit_mono(source);
  params->spatial.inner_degrees = whole_degrees(inner);
  params->spatial.outer_degrees = whole_degrees(outer);
  params->spatial.outer_volume = volume.value_or(0);
  params->spatial.outer_high_gain = high.value_or(1);
}

std::array<float, 4> cone_of(const AudioSource& source) {
  const SpatialParams spatial = spatial_of(source);
  return {spatial.inner_degrees * (pi / 180), spatial.outer_degrees * (pi / 180), spatial.outer_volume,
          spatial.outer_high_gain};
}

void set_distances(AudioSource& source, float reference, float max) {
  if (reference < 0 || max < 0) fail("Invalid distances: {}, {}. Must be > 0", reference, max);
  const AudioSource::Edit params = edit_mono(source);
  params->spatial.reference_distance = std::min(reference, std::numeric_limits<float>::max());
  params->spatial.max_distance = std::min(max, std::numeric_limits<float>::max());
}

}  // namespace

Float3 float3_at(const Call& call, int index) {
  return {call.float32(index), call.float32(index + 1), call.float32(index + 2, 0)};
}

Functions spatial_methods() {
  return {
      {"getPosition", [](const AudioSource& source) { return spatial_of(source).position; }},
      {"setPosition",
       [](Call& call, AudioSource& source) { edit_mono(source)->spatial.position = float3_at(call, 2); }},
      {"getVelocity", [](const AudioSource& source) { return spatial_of(source).velocity; }},
      {"setVelocity",
       [](Call& call, AudioSource& source) { edit_mono(source)->spatial.velocity = float3_at(call, 2); }},
      {"getDirection", [](const AudioSource& source) { return spatial_of(source).direction; }},
      {"setDirection",
       [](Call& call, AudioSource& source) { edit_mono(source)->spatial.direction = float3_at(call, 2); }},
      {"isRelative", [](const AudioSource& source) { return spatial_of(source).is_relative; }},
      {"setRelative", [](AudioSource& source, bool relative) { edit_mono(source)->spatial.is_relative = relative; }},
      {"getCone", cone_of},
      {"setCone", set_cone},
      {"getAttenuationDistances",
       [](const AudioSource& source) {
         const SpatialParams spatial = spatial_of(source);
         return std::array{spatial.reference_distance, spatial.max_distance};
       }},
      {"setAttenuationDistances", set_distances},
      {"getRolloff", [](const AudioSource& source) { return spatial_of(source).rolloff; }},
      {"setRolloff",
       [](AudioSource& source, float rolloff) {
         if (rolloff < 0) fail("Invalid rolloff: {}. Must be > 0.", rolloff);
         edit_mono(source)->spatial.rolloff = rolloff;
       }},
      {"getAirAbsorption", [](const AudioSource& source) { return spatial_of(source).air_absorption; }},
      {"setAirAbsorption",
       [](AudioSource& source, float amount) {
         if (amount < 0) fail("Invalid air absorption factor: {}. Must be > 0.", amount);
         edit_mono(source)->spatial.air_absorption = amount;
       }},
  };
}

}  // namespace coinop::love
