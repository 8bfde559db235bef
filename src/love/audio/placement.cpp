// Where a source is, and how it carries.
#include <fmt/format.h>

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

Placement placement_of(const AudioSource& source) {
  require_mono(source);
  return source.settings().placement;
}

AudioSource::Edit edit_mono(AudioSource& source) {
  require_mono(source);
  return source.edit();
}

// LÖVE keeps a cone in whole degrees.
float whole_degrees(float radians) { return std::trunc(radians * (180 / pi)); }

void set_cone(AudioSource& source, float inner, float outer, std::optional<float> volume, std::optional<float> high) {
  const AudioSource::Edit voicing = edit_mono(source);
  voicing->placement.inner_degrees = whole_degrees(inner);
  voicing->placement.outer_degrees = whole_degrees(outer);
  voicing->placement.outer_volume = volume.value_or(0);
  voicing->placement.outer_high_gain = high.value_or(1);
}

std::array<float, 4> cone_of(const AudioSource& source) {
  const Placement place = placement_of(source);
  return {place.inner_degrees * (pi / 180), place.outer_degrees * (pi / 180), place.outer_volume,
          place.outer_high_gain};
}

void set_distances(AudioSource& source, float reference, float max) {
  if (reference < 0 || max < 0) throw Error(fmt::format("Invalid distances: {}, {}. Must be > 0", reference, max));
  const AudioSource::Edit voicing = edit_mono(source);
  voicing->placement.reference_distance = std::min(reference, std::numeric_limits<float>::max());
  voicing->placement.max_distance = std::min(max, std::numeric_limits<float>::max());
}

}  // namespace

Triple triple_at(const Call& call, int index) {
  return {call.real(index), call.real(index + 1), call.real(index + 2, 0)};
}

Functions placement_methods() {
  return {
      {"getPosition", [](const AudioSource& source) { return placement_of(source).position; }},
      {"setPosition",
       [](Call& call, AudioSource& source) { edit_mono(source)->placement.position = triple_at(call, 2); }},
      {"getVelocity", [](const AudioSource& source) { return placement_of(source).velocity; }},
      {"setVelocity",
       [](Call& call, AudioSource& source) { edit_mono(source)->placement.velocity = triple_at(call, 2); }},
      {"getDirection", [](const AudioSource& source) { return placement_of(source).direction; }},
      {"setDirection",
       [](Call& call, AudioSource& source) { edit_mono(source)->placement.direction = triple_at(call, 2); }},
      {"isRelative", [](const AudioSource& source) { return placement_of(source).is_relative; }},
      {"setRelative", [](AudioSource& source, bool relative) { edit_mono(source)->placement.is_relative = relative; }},
      {"getCone", cone_of},
      {"setCone", set_cone},
      {"getAttenuationDistances",
       [](const AudioSource& source) {
         const Placement place = placement_of(source);
         return std::array{place.reference_distance, place.max_distance};
       }},
      {"setAttenuationDistances", set_distances},
      {"getRolloff", [](const AudioSource& source) { return placement_of(source).rolloff; }},
      {"setRolloff",
       [](AudioSource& source, float rolloff) {
         if (rolloff < 0) throw Error(fmt::format("Invalid rolloff: {}. Must be > 0.", rolloff));
         edit_mono(source)->placement.rolloff = rolloff;
       }},
      {"getAirAbsorption", [](const AudioSource& source) { return placement_of(source).air_absorption; }},
      {"setAirAbsorption",
       [](AudioSource& source, float amount) {
         if (amount < 0) throw Error(fmt::format("Invalid air absorption factor: {}. Must be > 0.", amount));
         edit_mono(source)->placement.air_absorption = amount;
       }},
  };
}

}  // namespace coinop::love
