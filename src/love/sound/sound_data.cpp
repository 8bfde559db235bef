#include "love/sound/sound_data.hpp"

#include <cmath>

#include "audio/safe_clamp.hpp"

namespace coinop::love {
namespace {

// Reads either a sample index, or a frame index and a channel, and returns the sample index.
std::size_t sample_index(const Call& call, const SoundData& data, bool has_channel, const char* verb) {
  std::int64_t index = call.integer(2);
  if (has_channel) {
    const int channel = call.integer(3);
    if (channel < 1 || channel > data.format.channels) fail("Attempt to {} sample from out-of-range channel!", verb);
    index = index * data.format.channels + channel - 1;
  }
  if (index < 0 || std::cmp_greater_equal(index, data.samples())) fail("Attempt to {} out-of-range sample!", verb);
  return index;
}

Functions sound_data_methods() {
  const auto channels = [](const SoundData& data) { return data.format.channels; };
  return {
      {"getBitDepth", [](const SoundData& data) { return data.format.bits; }},
      {"getChannelCount", channels},
      {"getChannels", channels},
      {"getDuration",
       [](const SoundData& data) { return static_cast<float>(data.frames()) / static_cast<float>(data.format.rate); }},
      {"getSampleCount", [](const SoundData& data) { return data.frames(); }},
      {"getSampleRate", [](const SoundData& data) { return data.format.rate; }},
      {"getSample",
       [](Call& call, const SoundData& data) { return data.sample(sample_index(call, data, call.has(3), "get")); }},
      {"setSample",
       [](Call& call, SoundData& data) {
         const bool has_channel = call.has(4);
         const std::size_t index = sample_index(call, data, has_channel, "set");
         data.set_sample(index, call.float32(has_channel ? 4 : 3));
       }},
  };
}

}  // namespace

const Type SoundData::kind{"SoundData", &DataObject::kind, sound_data_methods};

SoundData::SoundData(const PcmFormat& format, std::int64_t frames) : format(format) {
  if (format.rate <= 0) fail("Invalid sample rate: {}", format.rate);
  if (format.bits != 8 && format.bits != 16) fail("Invalid bit depth: {}", format.bits);
  if (format.channels <= 0) fail("Invalid channel count: {}", format.channels);
  if (frames > max_samples / format.channels)
    fail("The sound is too long: a SoundData holds at most {} samples.", max_samples);
  bytes_.assign(frames * format.frame_bytes(), static_cast<char>(format.bits == 8 ? PcmFormat::unsigned_zero : 0));
}

float SoundData::sample(std::size_t index) const {
  return static_cast<float>(format.load(bytes_, index)) / (format.full_scale() - 1);
}

void SoundData::set_sample(std::size_t index, float value) {
  const float scale = format.full_scale();
  const float level = std::isnan(value) ? 0 : safe_clamp(value * (scale - 1), -scale, scale - 1);
  format.store(bytes_, index, static_cast<int>(format.bits == 8 ? std::floor(level) : level));
}

void SoundData::store_decoded(std::size_t first, std::span<const float> samples) {
  const float scale = format.full_scale();
  for (const float sample : samples)
    format.store(bytes_, first++, static_cast<int>(safe_clamp(sample * scale, -scale, scale - 1)));
}

}  // namespace coinop::love
