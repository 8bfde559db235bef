#include "audio/channels.hpp"

#include <AL/alext.h>

#include "coinop/math.hpp"

namespace coinop {

void AlBuffer::fill(const Clip& clip, std::span<const float> samples) const {
  alBufferData(name_, clip.channels == 1 ? AL_FORMAT_MONO_FLOAT32 : AL_FORMAT_STEREO_FLOAT32, samples.data(),
               static_cast<ALsizei>(samples.size_bytes()), clip.rate);
}

AlSource::AlSource() {
  alGenSources(1, &name_);
  alSourcei(name_, AL_SOURCE_RELATIVE, AL_TRUE);
}

void AlSource::set(const Playback& playback, bool paused) const {
  alSourcef(name_, AL_GAIN, playback.volume);
  alSourcef(name_, AL_PITCH, playback.pitch);
  // OpenAL has no pan: a mono sound moves on a circle round the listener, and so do a stereo sound's two sides.
  const float angle = playback.pan * pi / 2;
  alSource3f(name_, AL_POSITION, sine(angle), 0, -cosine(angle));
  const std::array sides{std::min(pi / 2, pi / 2 - 2 * angle), std::max(-pi / 2, -pi / 2 - 2 * angle)};
  alSourcefv(name_, AL_STEREO_ANGLES, sides.data());

  const ALint state = get(AL_SOURCE_STATE);
  if (paused) {
    alSourcePause(name_);
  } else if (state == AL_INITIAL || state == AL_PAUSED) {
    alSourcePlay(name_);
  }
}

ALint AlSource::get(ALenum property) const {
  ALint value = 0;
  alGetSourcei(name_, property, &value);
  return value;
}

EffectChannel::EffectChannel(std::shared_ptr<AlBuffer> buffer) : buffer_(std::move(buffer)) {
  alSourcei(source_.name(), AL_BUFFER, static_cast<ALint>(buffer_->name()));
}

void EffectChannel::set(const Playback& playback, bool paused) {
  alSourcei(source_.name(), AL_LOOPING, playback.loop == true ? AL_TRUE : AL_FALSE);
  source_.set(playback, paused);
}

StreamChannel::StreamChannel(std::shared_ptr<Clip> clip)
    : clip_(std::move(clip)),
      decoder_(clip_->encoded, "music"),
      samples_(static_cast<std::size_t>(clip_->rate / 8 + 1) * clip_->channels) {}

void StreamChannel::set(const Playback& playback, bool paused) {
  loop_ = playback.loop == true;
  if (!paused) feed();
  source_.set(playback, paused);
}

void StreamChannel::feed() {
  for (ALint spent = source_.get(AL_BUFFERS_PROCESSED); spent > 0; --spent) {
    ALuint buffer = 0;
    alSourceUnqueueBuffers(source_.name(), 1, &buffer);
  }
  while (source_.get(AL_BUFFERS_QUEUED) < std::ssize(buffers_)) {
    const std::size_t count = decode_next();
    if (count == 0) return;
    const AlBuffer& buffer = buffers_.at(next_buffer_++ % buffers_.size());
    buffer.fill(*clip_, std::span(samples_).first(count));
    const ALuint name = buffer.name();
    alSourceQueueBuffers(source_.name(), 1, &name);
    // A stall can run the queue dry. A stopped source counts all it holds as played, so empty it before it restarts.
    if (has_ended() && source_.get(AL_BUFFERS_QUEUED) == 1) alSourcePlay(source_.name());
  }
}

std::size_t StreamChannel::decode_next() {
  std::size_t count = decoder_.read(samples_);
  while (loop_ && count < samples_.size()) {
    decoder_.rewind();
    const std::size_t more = decoder_.read(std::span(samples_).subspan(count));
    if (more == 0) break;
    count += more;
  }
  return count;
}

}  // namespace coinop
