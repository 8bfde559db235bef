// Every voice wraps an AlSource, which copies SourceParams to an OpenAL source. A queue keeps its buffers in the order
// in which OpenAL plays them, so the front one is always the next to be released. A stream keeps about a second of
// sound queued.
#include "audio/al_voices.hpp"

#include <AL/alext.h>
#include <AL/efx.h>

#include "audio/safe_clamp.hpp"
#include "coinop/math.hpp"

namespace coinop {

AlBuffer::AlBuffer(const Clip& format, std::span<const float> samples, bool is_upmixed) : is_upmixed(is_upmixed) {
  // The table is indexed by the number of channels.
  static constexpr std::array formats{AL_NONE,           AL_FORMAT_MONO_FLOAT32, AL_FORMAT_STEREO_FLOAT32,
                                      AL_NONE,           AL_FORMAT_QUAD32,       AL_NONE,
                                      AL_FORMAT_51CHN32, AL_FORMAT_61CHN32,      AL_FORMAT_71CHN32};
  std::vector<float, Recycled<float>> pairs(is_upmixed ? 2 * samples.size() : 0);
  // Each sample goes to both channels at half its level, because pan() plays the two from one direction.
  for (std::size_t index = 0; index < pairs.size(); ++index) pairs[index] = samples[index / 2] / 2;
  if (is_upmixed) samples = pairs;
  alGenBuffers(1, &name_);
  alBufferData(name_, formats.at(is_upmixed ? 2 : format.channels), samples.data(),
               static_cast<ALsizei>(samples.size_bytes()), format.rate);
}

void AlSource::set(const SourceParams& params, bool paused) {
  alSourcef(name_, AL_GAIN, safe_clamp(params.volume, 0, std::numeric_limits<float>::max()));
  alSourcef(name_, AL_MIN_GAIN, params.min_volume);
  alSourcef(name_, AL_MAX_GAIN, params.max_volume);
  alSourcef(name_, AL_PITCH, params.pitch);
  params.pan ? pan(*params.pan) : spatialise(params.spatial);
  play_directly(!is_upmixed && params.pan.value_or(0) == 0);
  alSourcei(name_, AL_DIRECT_FILTER, AlFilter(params.filter).name());
  send(params.sends);

  const ALint state = get(AL_SOURCE_STATE);
  if (paused) {
    alSourcePause(name_);
  } else if (state == AL_INITIAL || state == AL_PAUSED) {
    alSourcePlay(name_);
  }
}

// OpenAL positions each channel of a sound in 3D, which leaks a little of a stereo sound into the surround speakers.
// Direct channels send each straight to its own speaker instead, and have no effect on a mono sound. This needs OpenAL
// Soft 1.21: earlier versions drop a channel that has no speaker, which would silence a mono device, and cannot report
// which speakers there are.
void AlSource::play_directly(bool is_direct) const {
  constexpr ALint remix_unmatched = 2;  // AL_REMIX_UNMATCHED_SOFT, which older headers lack
  static const bool can_remix = alIsExtensionPresent("AL_SOFT_direct_channels_remix") == AL_TRUE;
  if (can_remix) alSourcei(name_, AL_DIRECT_CHANNELS_SOFT, is_direct ? remix_unmatched : AL_FALSE);
}

// OpenAL has no pan, so the sound's two channels are moved along the arc between the front pair of speakers. These
// stand 30 degrees to either side, and with only two speakers OpenAL takes that angle as hard left or hard right.
void AlSource::pan(float pan) const {
  // `side` runs from -1 (left) to 1 (right). OpenAL's angles are in radians and run anticlockwise, hence the minus.
  const auto angle = [](float side) { return -safe_clamp(side, -1, 1) * pi / 6; };
  // An upmixed pair moves as one, and is at a speaker once the pan reaches 2/3. A stereo pair starts with a channel at
  // each speaker, and the far channel crosses over as the pan goes from 0 to 1.
  const std::array sides = is_upmixed ? std::array{angle(1.5F * pan), angle(1.5F * pan)}
                                      : std::array{angle(2 * pan - 1), angle(2 * pan + 1)};
  alSourcefv(name_, AL_STEREO_ANGLES, sides.data());
}

void AlSource::spatialise(const SpatialParams& spatial) const {
  alSourcei(name_, AL_SOURCE_RELATIVE, spatial.is_relative ? AL_TRUE : AL_FALSE);
  alSourcefv(name_, AL_POSITION, spatial.position.data());
  alSourcefv(name_, AL_VELOCITY, spatial.velocity.data());
  alSourcefv(name_, AL_DIRECTION, spatial.direction.data());
  alSourcef(name_, AL_REFERENCE_DISTANCE, spatial.reference_distance);
  alSourcef(name_, AL_MAX_DISTANCE, spatial.max_distance);
  alSourcef(name_, AL_ROLLOFF_FACTOR, spatial.rolloff);
  alSourcef(name_, AL_AIR_ABSORPTION_FACTOR, safe_clamp(spatial.air_absorption, 0, AL_MAX_AIR_ABSORPTION_FACTOR));
  alSourcef(name_, AL_CONE_INNER_ANGLE, spatial.inner_degrees);
  alSourcef(name_, AL_CONE_OUTER_ANGLE, spatial.outer_degrees);
  alSourcef(name_, AL_CONE_OUTER_GAIN, spatial.outer_volume);
  alSourcef(name_, AL_CONE_OUTER_GAINHF, spatial.outer_high_gain);
}

void AlSource::send(std::span<const Send> sends) {
  std::vector<std::shared_ptr<AlEffectSlot>> slots;
  for (const Send& send : sends) {
    const auto found = effects_.find(send.effect);
    if (found == effects_.end()) continue;
    alSource3i(name_, AL_AUXILIARY_SEND_FILTER, found->second->name(), static_cast<ALint>(slots.size()),
               AlFilter(send.filter).name());
    slots.push_back(found->second);
  }
  for (std::size_t unused = slots.size(); unused < send_slots_.size(); ++unused)
    alSource3i(name_, AL_AUXILIARY_SEND_FILTER, AL_EFFECTSLOT_NULL, static_cast<ALint>(unused), AL_FILTER_NULL);
  send_slots_ = std::move(slots);
}

ALint AlSource::get(ALenum property) const {
  ALint value = 0;
  alGetSourcei(name_, property, &value);
  return value;
}

BufferVoice::BufferVoice(const EffectSlots& effects, std::shared_ptr<AlBuffer> buffer, std::int64_t first_frame)
    : buffer_(std::move(buffer)), source_(effects, buffer_->is_upmixed) {
  alSourcei(source_.name(), AL_BUFFER, static_cast<ALint>(buffer_->name()));
  alSourcei(source_.name(), AL_SAMPLE_OFFSET, static_cast<ALint>(first_frame));
}

void BufferVoice::set(const SourceParams& params, bool paused) {
  alSourcei(source_.name(), AL_LOOPING, params.loop ? AL_TRUE : AL_FALSE);
  source_.set(params, paused);
}

void QueueVoice::set(const SourceParams& params, bool paused) {
  paused_ = paused;
  source_.set(params, paused);
}

void QueueVoice::append(const Clip& chunk, std::int64_t first_frame) {
  // The queue is bounded, so that a game that runs ahead of the device cannot pile up sound without end.
  constexpr std::size_t max_chunks = 256;
  if (drop_played() < max_chunks) add(chunk, std::span(chunk.samples).subspan(first_frame * chunk.channels));
}

std::size_t QueueVoice::drop_played() {
  for (ALint spent = source_.get(AL_BUFFERS_PROCESSED); spent > 0; --spent) {
    ALuint buffer = 0;
    alSourceUnqueueBuffers(source_.name(), 1, &buffer);
    buffers_.pop_front();
  }
  return buffers_.size();
}

void QueueVoice::add(const Clip& format, std::span<const float> samples) {
  // A stall can cause an underrun, which stops the source. A stopped source counts every buffer as played until it is
  // rewound.
  const bool ran_dry = has_ended();
  if (ran_dry) {
    drop_played();
    alSourceRewind(source_.name());
  }
  const AlBuffer& buffer = buffers_.emplace_back(format, samples, source_.is_upmixed);
  const ALuint name = buffer.name();
  alSourceQueueBuffers(source_.name(), 1, &name);
  if (ran_dry && !paused_) alSourcePlay(source_.name());
}

StreamVoice::StreamVoice(const EffectSlots& effects, std::shared_ptr<Clip> clip, std::int64_t first_frame,
                         bool is_upmixed)
    : QueueVoice(effects, is_upmixed),
      clip_(std::move(clip)),
      decoder_(clip_->encoded, "music"),
      // A chunk is an eighth of a second. The rate is capped so that a file's header cannot ask for a huge buffer.
      samples_(static_cast<std::size_t>(std::min(clip_->rate, 192000) / 8 + 1) * clip_->channels) {
  if (first_frame > 0) decoder_.seek(first_frame);
}

void StreamVoice::set(const SourceParams& params, bool paused) {
  loop_ = params.loop;
  if (!paused) feed();
  QueueVoice::set(params, paused);
}

void StreamVoice::feed() {
  constexpr std::size_t max_queued_chunks = 8;
  for (std::size_t queued = drop_played(); queued < max_queued_chunks; ++queued) {
    const std::size_t count = decode_next();
    if (count == 0) return;
    add(*clip_, std::span(samples_).first(count));
  }
}

std::size_t StreamVoice::decode_next() {
  std::size_t count = decoder_.read(samples_);
  while (loop_ && count < samples_.size()) {
    decoder_.seek(0);
    has_wrapped_ = true;
    const std::size_t more = decoder_.read(std::span(samples_).subspan(count));
    if (more == 0) break;
    count += more;
  }
  return count;
}

}  // namespace coinop
