// The ways in which WAV and AIFF files store samples, and the codecs that read them straight from the file's bytes.
#pragma once

#include "audio/codecs/codec.hpp"

namespace coinop {

enum class SampleEncoding : std::uint8_t { signed_integer, unsigned_integer, floating_point, a_law, mu_law };

struct SampleFormat {
  SampleEncoding encoding = SampleEncoding::signed_integer;
  int bytes = 0;  // for one sample
  bool is_big_endian = false;
};

// ADPCM stores each sample as a step of four bits, in blocks that do not depend on each other.
enum class Adpcm : std::uint8_t { microsoft, ima, quicktime };

// `data` must outlive the codec.
std::unique_ptr<Codec> open_pcm(std::string_view data, int channels, int rate, const SampleFormat& format);
std::unique_ptr<Codec> open_adpcm(std::string_view data, int channels, int rate, Adpcm kind, int block_bytes);

}  // namespace coinop
