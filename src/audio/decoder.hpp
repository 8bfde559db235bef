#pragma once

#include <memory>
#include <span>
#include <string_view>
#include <vector>

#include "audio/clip.hpp"
#include "audio/ending.hpp"

namespace coinop {

class Codec;

// Reads samples from a sound file or a tracker's module in memory, which must outlive it. The format is told from the
// bytes, never from the name. Files that were joined read as one sound, at the highest rate of any of them.
class Decoder {
 public:
  static constexpr std::size_t max_streams = 1000;

  // Throws an InputError that names `file`.
  Decoder(std::string_view bytes, std::string_view file);
  ~Decoder();
  Decoder(const Decoder&) = delete;
  Decoder& operator=(const Decoder&) = delete;

  // Without any content. Of a file that is cut short, `frames` counts those that are there.
  Clip clip() const { return {.channels = channels_, .rate = rate_, .frames = frames_}; }
  bool has_8_bit_samples() const;
  Ending ending() const { return ending_; }
  // Prints a warning unless the file is whole.
  void warn_of_ending(std::string_view file) const;
  // Writes whole frames, and returns how many samples that is. They are fewer than would fit only at the end.
  std::size_t read(std::span<float> samples);
  // Decodes the whole sound. The clip's `frames` stay as clip() states them even if fewer can be decoded, so that a
  // sound lasts equally long whether or not it was decoded.
  Clip read_all();
  // Beyond the end, it goes to the end.
  void seek(std::int64_t frame);

 private:
  void open_streams(std::string_view bytes);
  void add_stream(std::unique_ptr<Codec> stream);

  std::vector<std::unique_ptr<Codec>> streams_;
  int channels_ = 1;
  int rate_ = 1;
  std::int64_t frames_ = 0;
  Ending ending_ = Ending::whole;
  std::size_t stream_ = 0;  // the one being read
  std::int64_t frame_ = 0;  // the next one, counted from the start of that stream
};

}  // namespace coinop
