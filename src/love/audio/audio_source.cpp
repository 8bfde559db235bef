// The Lua methods of Source for playback, queueing, volume and pitch. The others are in spatial.cpp and effects.cpp.
#include "love/audio/audio_source.hpp"

#include <cmath>

#include "love/sound/sound_decoder.hpp"

namespace coinop::love {
namespace {

// Reads an optional time unit, "seconds" or "samples", and returns how many of it make a second.
double units_in_a_second(const Call& call, int index, const AudioSource& source) {
  return lua_isstring(call.state, index) != 0 && call.choice(index, {"time unit", "seconds samples"}) == 1
             ? source.clip->rate
             : 1;
}

double tell(Call& call, AudioModule& audio, const AudioSource& source) {
  const double scale = units_in_a_second(call, 2, source);
  const Mixer::Lock lock = audio.poll();
  return scale == 1 ? source.position() : std::round(source.position() * scale);
}

double duration(Call& call, const AudioSource& source) {
  const double scale = units_in_a_second(call, 2, source);
  const Mixer::Lock lock = source.mixer();
  return scale == 1 ? source.seconds() : static_cast<double>(source.frames());
}

int free_buffers(AudioModule& audio, const AudioSource& source) {
  const Mixer::Lock lock = audio.poll();
  if (source.origin.type == SourceType::stream && source.state() != Source::State::stopped) return 0;
  return source.origin.buffers - static_cast<int>(source.chunks_queued());
}

struct Samples {
  std::span<const char> bytes;
  PcmFormat format;
};

// Reads the arguments of Source:queue. They are either a SoundData with an optional length, or offset and length, or
// else a pointer, an offset, a length and a format.
Samples samples_to_queue(const Call& call) {
  if (auto* data = call.test<SoundData>(2)) {
    const std::int64_t size = std::ssize(data->bytes());
    // LÖVE tells the forms apart by counting, and queues everything if there are more arguments.
    const std::int64_t offset = call.count() == 4 ? call.integer(3, 0) : 0;
    const bool has_length = (call.count() == 3 || call.count() == 4) && call.has(call.count());
    const std::int64_t length = has_length ? call.integer(call.count()) : size;
    if (offset < 0 || length < 0 || offset + length > size) throw Error("Data region out of bounds.");
    return {data->bytes().subspan(offset, length), data->format};
  }
  if (!lua_islightuserdata(call.state, 2)) call.wrong_type(2, "SoundData or lightuserdata");
  const auto* start = static_cast<const char*>(lua_touserdata(call.state, 2));
  const int offset = call.integer(3);
  const int length = call.integer(4);
  if (start == nullptr || offset < 0 || length < 0 || length > SoundData::max_samples)
    throw Error("Data region out of bounds.");
  return {{start + offset, static_cast<std::size_t>(length)}, {call.integer(5), call.integer(6), call.integer(7)}};
}

bool queue_samples(Call& call, AudioModule& audio, AudioSource& source) {
  const auto [bytes, format] = samples_to_queue(call);
  if (source.origin.type != SourceType::queue) throw Error("Only queueable Sources can be queued with sound data.");
  if (format != source.origin.format) throw Error("Queued sound data must have same format as sound Source.");
  if (bytes.size() % format.frame_bytes() != 0)
    fail("Data length must be a multiple of sample size ({} bytes).", format.frame_bytes());
  if (bytes.empty()) return true;
  const Mixer::Lock mixer = source.mixer();
  if (free_buffers(audio, source) == 0) return false;
  mixer->queue(source, format.clip_of(bytes));
  return true;
}

void set_pitch(AudioSource& source, float pitch) {
  if (std::isnan(pitch)) throw Error("Pitch cannot be NaN.");
  if (pitch <= 0 || std::isinf(pitch)) throw Error("Pitch has to be non-zero, positive, finite number.");
  source.edit()->pitch = pitch;
}

void set_volume_limits(AudioSource& source, float low, float high) {
  if (!(low >= 0 && low <= 1 && high >= 0 && high <= 1))
    fail("Invalid volume limits: [{}:{}]. Must be in [0:1]", low, high);
  const AudioSource::Edit params = source.edit();
  params->min_volume = low;
  params->max_volume = high;
}

Functions playing_methods() {
  const auto channels = [](const AudioSource& source) { return source.clip->channels; };
  return {
      {"clone",
       [](const AudioSource& source) {
         return std::make_shared<AudioSource>(source.origin, source.clip, source.settings());
       }},
      {"play", [](Call& call, const AudioSource& source) { return source.mixer()->play(call.shared<AudioSource>(1)); }},
      {"pause", [](AudioSource& source) { source.mixer()->pause(source); }},
      {"stop", [](AudioSource& source) { source.mixer()->stop(source); }},
      {"isPlaying",
       [](AudioModule& audio, const AudioSource& source) {
         const Mixer::Lock lock = audio.poll();
         return source.state() == Source::State::playing;
       }},
      {"seek",
       [](Call& call, AudioSource& source) {
         const double seconds = seek_offset(call, 2) / units_in_a_second(call, 3, source);
         source.mixer()->seek(source, seconds);
       }},
      {"tell", tell},
      {"getDuration", duration},
      {"getType", [](const AudioSource& source) { return source.origin.type; }},
      {"getChannelCount", channels},
      {"getChannels", channels},
      {"queue", queue_samples},
      {"getFreeBufferCount", free_buffers},
      {"isLooping", [](const AudioSource& source) { return source.settings().loop; }},
      {"setLooping",
       [](AudioSource& source, bool loop) {
         if (source.origin.type == SourceType::queue) throw Error("Queueable Sources can not be looped.");
         source.edit()->loop = loop;
       }},
      {"getPitch", [](const AudioSource& source) { return source.settings().pitch; }},
      {"setPitch", set_pitch},
      {"getVolume", [](const AudioSource& source) { return source.settings().volume; }},
      {"setVolume", [](AudioSource& source, float volume) { source.edit()->volume = volume; }},
      {"getVolumeLimits",
       [](const AudioSource& source) {
         const SourceParams params = source.settings();
         return std::array{params.min_volume, params.max_volume};
       }},
      {"setVolumeLimits", set_volume_limits},
  };
}

}  // namespace

const Type AudioSource::kind{"Source", &Object::kind,
                             [] { return joined({playing_methods(), spatial_methods(), effect_methods()}); }};

}  // namespace coinop::love
