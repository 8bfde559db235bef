// Reads samples from a sound file or a tracker module in memory. The format is detected from the bytes, never from the
// file's name. Several files that were concatenated are read as one sound, at the highest rate and channel count among
// them. The code for each format is in codecs/.
#pragma once

#include <memory>
#include <span>
#include <string_view>
#include <vector>

#include "audio/clip.hpp"

namespace coinop {

class Codec;

class Decoder {
 public:
  static constexpr std::size_t max_streams = 1000;

  // `bytes` must outlive the decoder. Throws an InputError that names `file`.
  Decoder(std::string_view bytes, std::string_view file);
  ~Decoder();

  // Returns the format and length, without samples. For a truncated file, `frames` counts only those that are present.
  Clip clip() const { return {.channels = channels_, .rate = rate_, .frames = frames_}; }
  bool has_8_bit_samples() const;
  Truncation truncation() const { return truncation_; }
  void warn_if_truncated(std::string_view file) const;
  // Fills `samples` with whole frames, and returns how many samples it wrote. It stops short only at the end of the
  // sound.
  std::size_t read(std::span<float> samples);
  // Decodes the whole sound. The clip's `frames` stay as clip() states them even if fewer can be decoded, so that a
  // sound lasts equally long whether or not it was decoded.
  Clip read_all();
  // A frame beyond the end counts as the end.
  void seek(std::int64_t frame);

 private:
  void add_stream(std::unique_ptr<Codec> stream);

  std::vector<std::unique_ptr<Codec>> streams_;
  int channels_ = 1;
  int rate_ = 1;
  std::int64_t frames_ = 0;
  Truncation truncation_ = Truncation::none;
  std::size_t stream_ = 0;  // the stream being read
  std::int64_t frame_ = 0;  // the next frame, counted from the start of that stream
};

}  // namespace coinop
