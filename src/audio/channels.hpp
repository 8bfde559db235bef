#pragma once

#include <AL/al.h>

#include <array>
#include <memory>

#include "audio/decoder.hpp"
#include "audio/speaker.hpp"

namespace coinop {

class AlBuffer {
 public:
  AlBuffer() { alGenBuffers(1, &name_); }
  ~AlBuffer() { alDeleteBuffers(1, &name_); }
  AlBuffer(const AlBuffer&) = delete;
  AlBuffer& operator=(const AlBuffer&) = delete;

  void fill(const Clip& clip, std::span<const float> samples) const;
  ALuint name() const { return name_; }

 private:
  ALuint name_ = 0;
};

class AlSource {
 public:
  AlSource();
  ~AlSource() { alDeleteSources(1, &name_); }
  AlSource(const AlSource&) = delete;
  AlSource& operator=(const AlSource&) = delete;

  void set(const Playback& playback, bool paused) const;
  ALint get(ALenum property) const;
  ALuint name() const { return name_; }

 private:
  ALuint name_ = 0;
};

class EffectChannel : public Channel {
 public:
  explicit EffectChannel(std::shared_ptr<AlBuffer> buffer);

  void set(const Playback& playback, bool paused) override;
  void feed() override {}
  bool has_ended() const override { return source_.get(AL_SOURCE_STATE) == AL_STOPPED; }

 private:
  std::shared_ptr<AlBuffer> buffer_;  // before the source, which must let go of it first
  AlSource source_;
};

class StreamChannel : public Channel {
 public:
  explicit StreamChannel(std::shared_ptr<Clip> clip);

  void set(const Playback& playback, bool paused) override;
  void feed() override;
  bool has_ended() const override { return source_.get(AL_SOURCE_STATE) == AL_STOPPED; }

 private:
  std::size_t decode_next();

  std::shared_ptr<Clip> clip_;
  Decoder decoder_;
  std::vector<float> samples_;
  std::array<AlBuffer, 8> buffers_;  // a second's worth
  std::size_t next_buffer_ = 0;
  AlSource source_;
  bool loop_ = false;
};

}  // namespace coinop
