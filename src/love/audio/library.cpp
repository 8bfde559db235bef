// The love.audio functions that create and control sources, and those of the listener.

#include <algorithm>
#include <cmath>

#include "audio/decoder.hpp"
#include "love/audio/audio_source.hpp"
#include "love/filesystem/file_data.hpp"
#include "love/libraries.hpp"
#include "love/sound/sound_decoder.hpp"

namespace coinop {
constexpr lua::EnumNames names_of(DistanceModel /*value*/) {
  return {"distance model", "none inverse inverseclamped linear linearclamped exponent exponentclamped"};
}
}  // namespace coinop

namespace coinop::love {
namespace {

using AudioSources = std::vector<std::shared_ptr<AudioSource>>;

constexpr int default_buffers = 8;
constexpr int max_buffers = 64;

void require_playable(const PcmFormat& format) {
  // LÖVE plays mono, stereo, 5.1 and 7.1.
  if ((format.bits != 8 && format.bits != 16) || std::ranges::count(std::array{1, 2, 6, 8}, format.channels) == 0)
    fail("{}-channel Sources with {} bits per sample are not supported.", format.channels, format.bits);
  if (format.rate <= 0) fail("Invalid sample rate: {}", format.rate);
}

std::shared_ptr<AudioSource> new_source(Call& call, const AudioModule& audio) {
  AudioSource::Origin origin{audio.mixer};
  if (auto* data = call.test<SoundData>(1)) {
    require_playable(origin.format = data->format);
    return std::make_shared<AudioSource>(origin, data->format.clip_of(data->bytes()));
  }
  const bool is_decoder = call.test<SoundDecoder>(1) != nullptr;
  // LÖVE streams from a Decoder whatever the type says.
  origin.type = is_decoder ? SourceType::stream : call.choice<SourceType>(2);
  if (origin.type == SourceType::queue)
    throw Error("Cannot create queueable sources using newSource. Use newQueueableSource instead.");
  if (!is_decoder && !is_file(call, 1)) call.wrong_type(1, "Decoder or SoundData");
  const auto decoder = is_decoder ? call.shared<SoundDecoder>(1) : SoundDecoder::open(call, 1);
  origin.format = decoder->format();
  origin.buffers = origin.type == SourceType::stream ? default_buffers : 0;
  // A static source that is very long, or that nobody will hear, is not decoded ahead.
  const std::shared_ptr<Clip>& clip = decoder->clip();
  const bool is_decoded = origin.type == SourceType::static_buffer && origin.mixer->lock()->has_speaker() &&
                          std::cmp_less_equal(clip->frames, Sound::max_samples / clip->channels);
  return std::make_shared<AudioSource>(
      origin, is_decoded ? std::make_shared<Clip>(Decoder(clip->encoded, "sound").read_all()) : clip);
}

std::shared_ptr<AudioSource> new_queue(const AudioModule& audio, int rate, int bits, int channels,
                                       std::optional<int> buffers) {
  const PcmFormat format{rate, bits, channels};
  require_playable(format);
  return std::make_shared<AudioSource>(
      AudioSource::Origin{audio.mixer, SourceType::queue, format,
                          buffers && *buffers > 0 ? std::min(*buffers, max_buffers) : default_buffers},
      format.clip_of({}));
}

// Reads the sources from a table, or from all of the arguments.
AudioSources given_sources(const Call& call) {
  if (call.count() == 0) call.object<AudioSource>(1);  // raises the error
  AudioSources sources;
  call.for_each(1, [&](int index) { sources.push_back(call.shared<AudioSource>(index)); });
  return sources;
}

// Plays all of the sources, or none if they would not all fit.
bool play_sources(Call& call, const AudioModule& audio) {
  const AudioSources sources = given_sources(call);
  const Mixer::Lock mixer = audio.mixer->lock();
  const std::size_t starting = std::ranges::count(sources, Source::State::stopped, &Source::state);
  if (mixer->sources().size() + starting > Mixer::max_sources) return false;
  for (const auto& source : sources) mixer->play(source);
  return true;
}

// With no arguments, this pauses every source that is playing, and returns a list of them.
Results pause_sources(Call& call, const AudioModule& audio) {
  if (call.count() > 0) {
    for (const auto& source : given_sources(call)) source->mixer()->pause(*source);
    return {0};
  }
  AudioSources paused;
  for (const Mixer::Lock mixer = audio.mixer->lock(); const auto& source : mixer->sources()) {
    if (source->state() != Source::State::playing) continue;
    mixer->pause(*source);
    paused.push_back(std::dynamic_pointer_cast<AudioSource>(source));
  }
  return call.push(paused);
}

void stop_sources(Call& call, const AudioModule& audio) {
  if (call.count() == 0) return audio.mixer->lock()->stop_all();
  for (const auto& source : given_sources(call)) source->mixer()->stop(*source);
}

template <class Value>
void set_listener(const AudioModule& audio, Value Listener::* part, const Value& value) {
  const Mixer::Lock mixer = audio.mixer->lock();
  Listener listener = mixer->listener();
  listener.*part = value;
  mixer->set_listener(listener);
}

// As in LÖVE, a negative or non-finite amount is ignored.
void set_amount(const AudioModule& audio, float Listener::* part, float amount) {
  if (amount >= 0 && std::isfinite(amount)) set_listener(audio, part, amount);
}

Listener listener_of(const AudioModule& audio) { return audio.mixer->lock()->listener(); }

Functions listener_functions() {
  return {
      {"getVolume", [](const AudioModule& audio) { return listener_of(audio).volume; }},
      {"setVolume", [](const AudioModule& audio, float volume) { set_amount(audio, &Listener::volume, volume); }},
      {"getDopplerScale", [](const AudioModule& audio) { return listener_of(audio).doppler_scale; }},
      {"setDopplerScale",
       [](const AudioModule& audio, float scale) { set_amount(audio, &Listener::doppler_scale, scale); }},
      {"getPosition", [](const AudioModule& audio) { return listener_of(audio).position; }},
      {"setPosition",
       [](Call& call, const AudioModule& audio) { set_listener(audio, &Listener::position, float3_at(call, 1)); }},
      {"getVelocity", [](const AudioModule& audio) { return listener_of(audio).velocity; }},
      {"setVelocity",
       [](Call& call, const AudioModule& audio) { set_listener(audio, &Listener::velocity, float3_at(call, 1)); }},
      {"getOrientation", [](const AudioModule& audio) { return listener_of(audio).orientation; }},
      {"setOrientation",
       [](Call& call, const AudioModule& audio) {
         set_listener(
             audio, &Listener::orientation,
             {call.float32(1), call.float32(2), call.float32(3), call.float32(4), call.float32(5), call.float32(6)});
       }},
      {"getDistanceModel", [](const AudioModule& audio) { return listener_of(audio).distance_model; }},
      {"setDistanceModel",
       [](const AudioModule& audio, DistanceModel model) { set_listener(audio, &Listener::distance_model, model); }},
  };
}

}  // namespace

AudioModule::AudioModule(Game& game) : mixer(game.setup.audio.mixer()), clock_(game.clock) {
  if (game.environment.plays_audio_in_real_time()) mixer->lock()->follow_real_time();
}

Mixer::Lock AudioModule::poll() {
  Mixer::Lock lock = mixer->lock();
  clock_.poll();
  if (const double waited = clock_.waited(); waited > waited_) lock->advance(waited - std::exchange(waited_, waited));
  return lock;
}

Library audio_library() {
  const auto count_sources = [](AudioModule& audio) { return audio.poll()->sources().size(); };
  const Functions playing{
      {"newSource", new_source},
      {"newQueueableSource", new_queue},
      {"play", play_sources},
      {"pause", pause_sources},
      {"stop", stop_sources},
      {"getActiveSourceCount", count_sources},
      {"getSourceCount", count_sources},
      {"getRecordingDevices", recording_devices},
      // Only a phone has this setting.
      {"setMixWithSystem", [](bool /*mix*/) { return false; }},
  };
  return {"audio",
          joined({playing, listener_functions(), effect_functions()}),
          {&AudioSource::kind, &recording_device_kind}};
}

}  // namespace coinop::love
