#pragma once

#include <sndfile.h>

#include <span>
#include <string_view>

#include "audio/clip.hpp"
#include "core/owned.hpp"

namespace coinop {

// Reads samples from a sound file in memory, which must outlive it.
class Decoder {
 public:
  // Throws an InputError that names `file`.
  Decoder(std::string_view bytes, std::string_view file);
  Decoder(const Decoder&) = delete;
  Decoder& operator=(const Decoder&) = delete;

  // Without any content.
  Clip clip() const { return {.channels = info_.channels, .rate = info_.samplerate, .frames = info_.frames}; }
  // Returns how many samples it wrote: fewer than asked only at the end.
  std::size_t read(std::span<float> samples);
  void rewind();
  // Throws an InputError unless there are samples near the stated end. It leaves the decoder at the start.
  void require_whole(std::string_view file);

 private:
  std::string_view bytes_;
  sf_count_t position_ = 0;
  SF_INFO info_{};
  Owned<SNDFILE, sf_close> file_;
};

}  // namespace coinop
