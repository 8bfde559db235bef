// The OpenAL objects that play clips. There is a kind of voice for each kind of clip: BufferVoice plays decoded samples
// from one buffer, QueueVoice plays chunks that the game supplies, and StreamVoice is a queue that fills itself from a
// decoder.
#pragma once

#include <AL/al.h>

#include <deque>
#include <memory>

#include "audio/decoder.hpp"
#include "audio/speaker.hpp"
#include "coinop/matches.hpp"
#include "os/non_copyable.hpp"

namespace coinop {

// A mono sound that is to be panned is upmixed, so that OpenAL gets it as a stereo pair. As a mono source it would have
// to move to the listener's side to be hard left on two speakers, and with surround sound it would then come from
// behind.
class AlBuffer : NonCopyable {
 public:
  AlBuffer(const Clip& format, std::span<const float> samples, bool is_upmixed);
  ~AlBuffer() { alDeleteBuffers(1, &name_); }

  ALuint name() const { return name_; }

  const bool is_upmixed;

 private:
  ALuint name_ = 0;
};

using EffectSlots = std::map<std::string, std::shared_ptr<AlEffectSlot>>;

class AlSource : NonCopyable {
 public:
  AlSource(const EffectSlots& effects, bool is_upmixed) : is_upmixed(is_upmixed), effects_(effects) {
    alGenSources(1, &name_);
  }
  ~AlSource() { alDeleteSources(1, &name_); }

  void set(const SourceParams& params, bool paused);
  ALint get(ALenum property) const;
  ALuint name() const { return name_; }

  const bool is_upmixed;

 private:
  void play_directly(bool is_direct) const;
  void pan(float pan) const;
  void spatialise(const SpatialParams& spatial) const;
  void send(std::span<const Send> sends);

  const EffectSlots& effects_;
  std::vector<std::shared_ptr<AlEffectSlot>> send_slots_;
  ALuint name_ = 0;
};

class BufferVoice : public DeviceVoice {
 public:
  BufferVoice(const EffectSlots& effects, std::shared_ptr<AlBuffer> buffer, std::int64_t first_frame);

  void set(const SourceParams& params, bool paused) override;
  bool has_ended() const override { return source_.get(AL_SOURCE_STATE) == AL_STOPPED; }

 private:
  std::shared_ptr<AlBuffer> buffer_;  // declared first, as the source must release it before it is deleted
  AlSource source_;
};

class QueueVoice : public DeviceVoice {
 public:
  QueueVoice(const EffectSlots& effects, bool is_upmixed) : source_(effects, is_upmixed) {}

  void set(const SourceParams& params, bool paused) override;
  void append(const Clip& chunk, std::int64_t first_frame) override;
  bool has_ended() const override { return source_.get(AL_SOURCE_STATE) == AL_STOPPED; }

 protected:
  // Unqueues the chunks that have been played, and returns how many are left.
  std::size_t drop_played();
  void add(const Clip& format, std::span<const float> samples);

 private:
  std::deque<AlBuffer, Recycled<AlBuffer>> buffers_;
  AlSource source_;
  bool paused_ = false;
};

class StreamVoice : public QueueVoice {
 public:
  StreamVoice(const EffectSlots& effects, std::shared_ptr<Clip> clip, std::int64_t first_frame, bool is_upmixed);

  void set(const SourceParams& params, bool paused) override;
  void feed() override;
  bool has_overrun() const override { return has_wrapped_ && !loop_; }

 private:
  std::size_t decode_next();

  std::shared_ptr<Clip> clip_;
  Decoder decoder_;
  std::vector<float> samples_;
  bool loop_ = false;
  bool has_wrapped_ = false;
};

}  // namespace coinop
