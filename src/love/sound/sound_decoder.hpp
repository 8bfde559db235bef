// LÖVE's Decoder, which wraps the engine's Decoder and converts its floats to SoundData. Lua threads can share one, so
// it has a mutex.
#pragma once

#include <mutex>

#include "audio/decoder.hpp"
#include "love/sound/sound_data.hpp"

namespace coinop::love {

class SoundDecoder : public Object {
 public:
  static const Type kind;
  static constexpr int default_buffer_bytes = 16384;

  // Opens the file that the argument at `index` names or holds.
  static std::shared_ptr<SoundDecoder> open(const Call& call, int index, int buffer_bytes = default_buffer_bytes);
  SoundDecoder(std::shared_ptr<Clip> encoded, std::string_view file, int buffer_bytes);

  const Type& type() const override { return kind; }
  // Returns the encoded file, for a source to stream from.
  const std::shared_ptr<Clip>& clip() const { return clip_; }
  const PcmFormat& format() const { return format_; }
  // The clone starts from the beginning.
  std::shared_ptr<SoundDecoder> clone() const { return std::make_shared<SoundDecoder>(clip_, "", buffer_bytes_); }

  void seek(double seconds);
  // Decodes the next buffer, or returns null at the end.
  std::shared_ptr<SoundData> decode_buffer();
  std::shared_ptr<SoundData> decode_rest() { return decode(clip_->frames); }

 private:
  std::shared_ptr<SoundData> decode(std::int64_t frames);

  std::shared_ptr<Clip> clip_;
  std::unique_ptr<Decoder> decoder_;
  PcmFormat format_;
  int buffer_bytes_;
  std::int64_t next_frame_ = 0;
  std::mutex mutex_;
};

// Reads the offset argument of a seek, and raises an error if it is negative or NaN.
double seek_offset(const Call& call, int index);

}  // namespace coinop::love
