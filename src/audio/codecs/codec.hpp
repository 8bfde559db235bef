// A codec decodes one stream of sound in one format. A file may hold several streams, one after another, because
// people join MP3 and Ogg files with `cat`. So each `consume_` function opens the first stream in `rest` and removes
// its bytes from there. These functions throw an InputError that gives only the cause, and the caller adds the file's
// name.
#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string_view>

#include "audio/clip.hpp"
#include "audio/codecs/memory_file.hpp"
#include "coinop/error.hpp"
#include "os/non_copyable.hpp"

namespace coinop {

// The file is not damaged, but it has an encoding that cannot be decoded.
class UnsupportedSound : public InputError {
 public:
  using InputError::InputError;
};

class Codec : NonCopyable {
 public:
  virtual ~Codec() = default;

  // Writes whole frames, with the channels in WAV's order. Returns how many samples it wrote, which may be fewer than
  // there is room for, and is 0 only at the end.
  virtual std::size_t read(std::span<float> samples) = 0;
  // `frame` must be less than `frames`.
  virtual void seek(std::int64_t frame) = 0;

  int channels = 0;
  int rate = 0;
  std::int64_t frames = 0;  // the frames that are really there, whatever a header states
  bool has_8_bit_samples = false;
  Truncation truncation = Truncation::none;
};

// Opens Vorbis, Opus or FLAC in an Ogg container. `rest` must start with an Ogg page.
std::unique_ptr<Codec> consume_ogg(std::string_view& rest);
// `rest` must start with FLAC's signature.
std::unique_ptr<Codec> consume_flac(std::string_view& rest);
// Opens MPEG audio of any layer, or an MP3 after any amount of padding. Returns null if there is none.
std::unique_ptr<Codec> consume_mp3(std::string_view& rest);
// These two return null if `rest` starts with something else.
std::unique_ptr<Codec> consume_wav(std::string_view& rest);
std::unique_ptr<Codec> consume_aiff(std::string_view& rest);
// Opens a tracker module, such as MOD or XM. Returns null if it is not one.
std::unique_ptr<Codec> consume_module(std::string_view& rest);

bool starts_with_mp3(std::string_view bytes);
// Skips ID3 tags, which taggers put before and after files of every format.
std::string_view without_leading_tags(std::string_view bytes);

// These open a stream that has been taken out of an Ogg file.
std::unique_ptr<Codec> open_flac(MemoryFile file);
std::unique_ptr<Codec> open_opus(std::string_view pages);
// Converts surround sound from the channel order of Vorbis and Opus to that of WAV.
void reorder_vorbis_channels(std::span<float> samples, int channels);

// Wraps a codec so that it matches the rest of its file. Neither the channel count nor the rate may be lower than its
// own.
std::unique_ptr<Codec> resampled(std::unique_ptr<Codec> codec, int channels, int rate);

}  // namespace coinop
