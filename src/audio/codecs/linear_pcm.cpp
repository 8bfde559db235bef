// Samples that each take a fixed number of bytes: integers, floats, and the A-law and mu-law codes of G.711.
#include <fmt/format.h>

#include <algorithm>
#include <bit>

#include "audio/codecs/sample_format.hpp"

namespace coinop {
namespace {

// A code is a sign, three bits of exponent and four of mantissa. Both laws store some of those bits inverted.
int a_law_level(unsigned stored) {
  const unsigned code = stored ^ 0x55U;
  const unsigned exponent = code >> 4U & 7U;
  const unsigned mantissa = (code & 15U) * 16 + 8;
  const auto level = static_cast<int>(exponent == 0 ? mantissa : (mantissa + 256) << (exponent - 1));
  return code >= 128 ? level : -level;
}

int mu_law_level(unsigned stored) {
  constexpr unsigned bias = 132;
  const unsigned code = stored ^ 0xFFU;
  const auto level = static_cast<int>((((code & 15U) * 8 + bias) << (code >> 4U & 7U)) - bias);
  return code >= 128 ? -level : level;
}

template <SampleEncoding encoding, unsigned bytes>
float sample_from(std::uint64_t bits) {
  using enum SampleEncoding;
  if constexpr (encoding == floating_point && bytes == 8) {
    return static_cast<float>(std::bit_cast<double>(bits));
  } else if constexpr (encoding == floating_point) {
    return std::bit_cast<float>(static_cast<std::uint32_t>(bits));
  } else if constexpr (encoding == a_law || encoding == mu_law) {
    return static_cast<float>((encoding == a_law ? a_law_level : mu_law_level)(static_cast<unsigned>(bits))) / 32768;
  } else {
    const std::uint64_t sign = encoding == unsigned_integer ? 1U << 31U : 0;
    return static_cast<float>(static_cast<std::int32_t>(bits << (32 - 8 * bytes) ^ sign)) * 0x1p-31F;
  }
}

template <SampleEncoding encoding, unsigned bytes, bool is_big_endian>
void convert_samples(const char* data, std::span<float> samples) {
  for (float& sample : samples) {
    std::uint64_t bits = 0;
    for (unsigned at = 0; at < bytes; ++at)
      bits = bits << 8U | static_cast<std::uint8_t>(data[is_big_endian ? at : bytes - 1 - at]);
    sample = sample_from<encoding, bytes>(bits);
    data += bytes;
  }
}

using SampleConverter = void (*)(const char* data, std::span<float> samples);

template <bool is_big_endian>
SampleConverter sample_converter(const SampleFormat& format) {
  using enum SampleEncoding;
  const auto is = [&](SampleEncoding encoding, int bytes) {
    return format.encoding == encoding && format.bytes == bytes;
  };
  if (is(unsigned_integer, 1)) return convert_samples<unsigned_integer, 1, false>;
  if (is(signed_integer, 1)) return convert_samples<signed_integer, 1, false>;
  if (is(signed_integer, 2)) return convert_samples<signed_integer, 2, is_big_endian>;
  if (is(signed_integer, 3)) return convert_samples<signed_integer, 3, is_big_endian>;
  if (is(signed_integer, 4)) return convert_samples<signed_integer, 4, is_big_endian>;
  if (is(floating_point, 4)) return convert_samples<floating_point, 4, is_big_endian>;
  if (is(floating_point, 8)) return convert_samples<floating_point, 8, is_big_endian>;
  if (is(a_law, 1)) return convert_samples<a_law, 1, false>;
  if (is(mu_law, 1)) return convert_samples<mu_law, 1, false>;
  throw InputError(fmt::format("its header states samples of {} bits", 8 * format.bytes));
}

class PcmCodec final : public Codec {
 public:
  PcmCodec(std::string_view data, int channel_count, int sample_rate, const SampleFormat& format)
      : data_(data),
        convert_(format.is_big_endian ? sample_converter<true>(format) : sample_converter<false>(format)),
        frame_bytes_(std::int64_t{channel_count} * format.bytes) {
    channels = channel_count;
    rate = sample_rate;
    frames = std::ssize(data) / frame_bytes_;
    has_8_bit_samples = format.bytes == 1 && format.encoding <= SampleEncoding::unsigned_integer;
  }

  std::size_t read(std::span<float> samples) override {
    const std::int64_t count = std::min<std::int64_t>(std::ssize(samples) / channels, frames - frame_);
    convert_(data_.data() + frame_ * frame_bytes_, samples.first(count * channels));
    frame_ += count;
    return count * channels;
  }

  void seek(std::int64_t frame) override { frame_ = frame; }

 private:
  std::string_view data_;
  SampleConverter convert_;
  std::int64_t frame_bytes_;
  std::int64_t frame_ = 0;
};

}  // namespace

std::unique_ptr<Codec> open_pcm(std::string_view data, int channels, int rate, const SampleFormat& format) {
  if (channels < 1) throw InputError("its header states no channels");
  return std::make_unique<PcmCodec>(data, channels, rate, format);
}

}  // namespace coinop
