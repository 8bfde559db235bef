#pragma once

#include <AL/al.h>

#include <deque>
#include <memory>

#include "audio/decoder.hpp"
#include "audio/speaker.hpp"
#include "coinop/matches.hpp"

namespace coinop {

// A mono sound that is to be panned is "doubled": OpenAL gets it as a stereo pair. A mono source would have to go out
// to the listener's side to be hard left on two speakers, and with surround sound it would then come from behind.
class AlBuffer {
 public:
  AlBuffer(const Clip& format, std::span<const float> samples, bool is_doubled);
  ~AlBuffer() { alDeleteBuffers(1, &name_); }
  AlBuffer(const AlBuffer&) = delete;
  AlBuffer& operator=(const AlBuffer&) = delete;

  ALuint name() const { return name_; }

  const bool is_doubled;

 private:
  ALuint name_ = 0;
};

using EffectSlots = std::map<std::string, std::shared_ptr<AlEffectSlot>>;

class AlSource {
 public:
  AlSource(const EffectSlots& effects, bool is_doubled) : is_doubled(is_doubled), effects_(effects) {
    alGenSources(1, &name_);
  }
  ~AlSource() { alDeleteSources(1, &name_); }
  AlSource(const AlSource&) = delete;
  AlSource& operator=(const AlSource&) = delete;

  void set(const Voicing& voicing, bool paused);
  ALint get(ALenum property) const;
  ALuint name() const { return name_; }

  const bool is_doubled;

 private:
  void play_directly(bool is_direct) const;
  void pan(float pan) const;
  void place(const Placement& placement) const;
  void send(std::span<const Send> sends);

  const EffectSlots& effects_;
  std::vector<std::shared_ptr<AlEffectSlot>> fed_;
  ALuint name_ = 0;
};

class EffectChannel : public Channel {
 public:
  EffectChannel(const EffectSlots& effects, std::shared_ptr<AlBuffer> buffer, std::int64_t first_frame);

  void set(const Voicing& voicing, bool paused) override;
  bool has_ended() const override { return source_.get(AL_SOURCE_STATE) == AL_STOPPED; }

 private:
  std::shared_ptr<AlBuffer> buffer_;  // before the source, which must let go of it first
  AlSource source_;
};

class QueueChannel : public Channel {
 public:
  QueueChannel(const EffectSlots& effects, bool is_doubled) : source_(effects, is_doubled) {}

  void set(const Voicing& voicing, bool paused) override;
  void append(const Clip& piece, std::int64_t first_frame) override;
  bool has_ended() const override { return source_.get(AL_SOURCE_STATE) == AL_STOPPED; }

 protected:
  // Returns how many pieces are left.
  std::size_t drop_played();
  void add(const Clip& format, std::span<const float> samples);

 private:
  std::deque<AlBuffer, Recycled<AlBuffer>> buffers_;
  AlSource source_;
  bool paused_ = false;
};

class StreamChannel : public QueueChannel {
 public:
  StreamChannel(const EffectSlots& effects, std::shared_ptr<Clip> clip, std::int64_t first_frame, bool is_doubled);

  void set(const Voicing& voicing, bool paused) override;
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
