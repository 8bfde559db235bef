// WAV files, with their big-endian form RIFX and their 64-bit form RF64. The "fmt " chunk says how the samples in the
// "data" chunk are stored.
#include <fmt/format.h>

#include "audio/codecs/chunked_file.hpp"
#include "audio/codecs/sample_format.hpp"

namespace coinop {
namespace {

enum class WavEncoding : std::uint16_t {
  integer = 1,
  microsoft_adpcm = 2,
  floating_point = 3,
  a_law = 6,
  mu_law = 7,
  ima_adpcm = 0x11,
  mp3 = 0x55,
  extensible = 0xFFFE,
};

struct WavFormat {
  WavEncoding encoding = WavEncoding::integer;
  int channels = 0;
  int rate = 0;
  int block_bytes = 0;
  int bits = 0;
};

WavFormat wav_format(const ChunkedFile& file) {
  constexpr std::size_t basic_bytes = 16;
  const std::string_view chunk = file.chunk("fmt ").body();
  if (chunk.size() < basic_bytes) throw InputError("its header is cut short");
  const auto field = [&](std::size_t at, std::size_t width) { return static_cast<int>(file.number(chunk, at, width)); };
  // An extensible header names the encoding with a GUID, whose first field is the usual number.
  const int encoding = static_cast<WavEncoding>(field(0, 2)) == WavEncoding::extensible ? field(24, 4) : field(0, 2);
  return {static_cast<WavEncoding>(encoding), field(2, 2), field(4, 4), field(12, 2), field(14, 2)};
}

std::unique_ptr<Codec> open_wav_samples(const ChunkedFile& file, std::string_view data, const WavFormat& format) {
  const auto pcm = [&](SampleEncoding encoding, int bytes) {
    return open_pcm(data, format.channels, format.rate, {encoding, bytes, file.is_big_endian()});
  };
  const auto adpcm = [&](Adpcm kind) {
    return open_adpcm(data, format.channels, format.rate, kind, format.block_bytes);
  };
  // The size of a block is wrong more often than the number of bits. It decides only whether 24 bits are padded to 32.
  const int bytes = format.bits == 24 && format.block_bytes == 4 * format.channels ? 4 : (format.bits + 7) / 8;
  switch (format.encoding) {
    case WavEncoding::integer:
      return pcm(bytes == 1 ? SampleEncoding::unsigned_integer : SampleEncoding::signed_integer, bytes);
    case WavEncoding::floating_point: return pcm(SampleEncoding::floating_point, bytes);
    case WavEncoding::a_law: return pcm(SampleEncoding::a_law, 1);
    case WavEncoding::mu_law: return pcm(SampleEncoding::mu_law, 1);
    case WavEncoding::microsoft_adpcm: return adpcm(Adpcm::microsoft);
    case WavEncoding::ima_adpcm: return adpcm(Adpcm::ima);
    case WavEncoding::mp3:
      if (auto codec = consume_mp3(data)) return codec;
      throw InputError("its MP3 frames cannot be read");
    default:
      throw UnsupportedSound(
          fmt::format("its samples are in WAV format 0x{:04X}, which Coinop cannot decode; save it "
                      "as PCM",
                      static_cast<int>(format.encoding)));
  }
}

}  // namespace

std::unique_ptr<Codec> consume_wav(std::string_view& rest) {
  const bool is_64_bit = rest.starts_with("RF64");
  if (!(is_64_bit || rest.starts_with("RIFF") || rest.starts_with("RIFX")) || rest.substr(0, 12).rfind("WAVE") != 8)
    return nullptr;
  const ChunkedFile file(rest);
  const WavFormat format = wav_format(file);
  FileChunk chunk = file.chunk("data");
  if (is_64_bit && chunk.size == 0xFFFFFFFF) chunk.size = file.number(file.chunk("ds64").body(), 8, 8);
  const SampleChunk samples = file.samples(chunk);
  // MP3 frames are known by their headers, so they need not rely on the chunk's size.
  auto codec = open_wav_samples(file, format.encoding == WavEncoding::mp3 ? chunk.rest : samples.data, format);
  codec->truncation = std::max(codec->truncation, samples.truncation);
  return codec;
}

}  // namespace coinop
