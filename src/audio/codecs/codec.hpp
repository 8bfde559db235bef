// A codec reads one stream of sound with one library. A file may hold several streams, one after another, because
// people join MP3 and Ogg files with `cat`. So each `take_` function opens the first stream of `rest` and removes it
// from there. They throw an InputError that gives only the cause, to which the caller adds the file's name.
#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string_view>

#include "audio/codecs/memory_file.hpp"
#include "audio/ending.hpp"

namespace coinop {

class Codec {
 public:
  Codec() = default;
  virtual ~Codec() = default;
  Codec(const Codec&) = delete;
  Codec& operator=(const Codec&) = delete;

  // Writes whole frames, with the channels in WAV's order. Returns how many samples it wrote, which may be fewer than
  // there is room for, and is 0 only at the end.
  virtual std::size_t read(std::span<float> samples) = 0;
  // `frame` is less than `frames`.
  virtual void seek(std::int64_t frame) = 0;

  int channels = 0;
  int rate = 0;
  std::int64_t frames = 0;  // that are really there, whatever a header states
  bool has_8_bit_samples = false;
  Ending ending = Ending::whole;
};

// Vorbis, Opus or FLAC. `rest` starts with an Ogg page.
std::unique_ptr<Codec> take_ogg(std::string_view& rest);
// `rest` starts with FLAC's signature.
std::unique_ptr<Codec> take_flac(std::string_view& rest);
// Any layer of MPEG audio, or an MP3 after any amount of padding. Null if there is none.
std::unique_ptr<Codec> take_mp3(std::string_view& rest);
// WAV, or another format that libsndfile knows. Null if it is none of those.
std::unique_ptr<Codec> take_wav(std::string_view& rest);
// A tracker's module. Null if it is not one.
std::unique_ptr<Codec> take_module(std::string_view& rest);

bool starts_with_mp3(std::string_view bytes);
// Taggers put ID3 tags before and after files of every format.
std::string_view without_leading_tags(std::string_view bytes);

// These open a stream that has been taken out of an Ogg file.
std::unique_ptr<Codec> open_flac(MemoryFile file);
std::unique_ptr<Codec> open_sndfile(MemoryFile file);
// Vorbis and Opus number the channels of surround sound differently from WAV.
void reorder_vorbis_channels(std::span<float> samples, int channels);

// The same sound with at least as many channels and at least as high a rate, to match the rest of its file.
std::unique_ptr<Codec> converted(std::unique_ptr<Codec> codec, int channels, int rate);

}  // namespace coinop
