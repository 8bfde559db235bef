// ADPCM predicts each sample from those before it, and stores the error as a multiple of a step size that adapts to the
// sound. A block starts with the state of each channel's predictor, so seeking decodes one block at most.
//
// SDL has decoders for these, but they take a whole file at once, and the one for Microsoft's kind rounds its
// prediction towards zero where encoders round it down.
#include <array>
#include <cstdlib>
#include <utility>

#include "audio/codecs/block_codec.hpp"
#include "audio/codecs/sample_format.hpp"
#include "core/bytes.hpp"

namespace coinop {
namespace {

int int16_at(std::string_view bytes, std::size_t at) {
  return static_cast<std::int16_t>(number_at(bytes, {at + 1, at}));
}

int clamped_to_16_bits(int level) { return std::clamp(level, -32768, 32767); }

struct ImaPredictor {
  static constexpr std::array<int, 89> steps{
      7,    8,     9,     10,    11,    12,    13,    14,    16,    17,    19,    21,    23,    25,   28,
      31,   34,    37,    41,    45,    50,    55,    60,    66,    73,    80,    88,    97,    107,  118,
      130,  143,   157,   173,   190,   209,   230,   253,   279,   307,   337,   371,   408,   449,  494,
      544,  598,   658,   724,   796,   876,   963,   1060,  1166,  1282,  1411,  1552,  1707,  1878, 2066,
      2272, 2499,  2749,  3024,  3327,  3660,  4026,  4428,  4871,  5358,  5894,  6484,  7132,  7845, 8630,
      9493, 10442, 11487, 12635, 13899, 15289, 16818, 18500, 20350, 22385, 24623, 27086, 29794, 32767};

  int next(int code) {
    constexpr int last = steps.size() - 1;
    index = std::clamp(index, 0, last);
    const int step = steps.at(index);
    const int size = code % 8;
    const int change = step / 8 + size % 2 * (step / 4) + size / 2 % 2 * (step / 2) + size / 4 * step;
    index += size < 4 ? -1 : 2 * (size - 3);
    return level = clamped_to_16_bits(code >= 8 ? level - change : level + change);
  }

  int level = 0;
  int index = 0;  // into `steps`
};

struct MicrosoftPredictor {
  // Both tables are in 256ths. The format fixes the pairs of weights, though each file repeats them in its header.
  static constexpr std::array<std::array<int, 2>, 7> weights{
      {{256, 0}, {512, -256}, {0, 0}, {192, 64}, {240, 0}, {460, -208}, {392, -232}}};
  static constexpr std::array<int, 9> growth{230, 230, 230, 230, 307, 409, 512, 614, 768};

  int next(int code) {
    const auto [for_last, for_earlier] = weights.at(choice < std::ssize(weights) ? choice : 0);
    const int error = code < 8 ? code : code - 16;
    const int level = clamped_to_16_bits(((last * for_last + earlier * for_earlier) >> 8) + error * step);
    step = std::max<int>(static_cast<std::int16_t>(growth.at(std::abs(error)) * step >> 8), 16);
    earlier = last;
    return last = level;
  }

  int choice = 0;  // from `weights`
  int step = 0;
  int last = 0;
  int earlier = 0;
};

class AdpcmCodec final : public BlockCodec {
 public:
  AdpcmCodec(std::string_view data, int channel_count, int sample_rate, Adpcm kind, int block_bytes)
      : data_(data), kind_(kind), block_bytes_(block_bytes) {
    channels = channel_count;
    rate = sample_rate;
    const int header_bytes = kind == Adpcm::microsoft ? 7 : kind == Adpcm::ima ? 4 : 2;
    const int header_frames = kind == Adpcm::microsoft ? 2 : kind == Adpcm::ima ? 1 : 0;
    if (channels < 1 || block_bytes / channels < header_bytes) throw InputError("its ADPCM blocks are too small");
    const int length = 2 * (block_bytes - header_bytes * channels) / channels + header_frames;
    block_frames_ = length;
    // Recordings depend on a sound's length, so this must not change: a partial last block counts in full, except in
    // Microsoft's kind, where it does not count.
    frames = (std::ssize(data) + (kind == Adpcm::microsoft ? 0 : block_bytes - 1)) / block_bytes * length;
    seek(0);
  }

 private:
  bool decode_block(std::vector<float>& block) override {
    if (next_byte_ >= data_.size()) return false;
    const std::string_view bytes = data_.substr(next_byte_, block_bytes_);
    next_byte_ += bytes.size();
    block.resize(block_frames_ * channels);
    for (std::size_t channel = 0; std::cmp_less(channel, channels); ++channel) {
      const auto put = [&](std::size_t frame, int level) {
        block[frame * channels + channel] = static_cast<float>(level) / 32768;
      };
      switch (kind_) {
        case Adpcm::microsoft: decode_microsoft(bytes, channel, put); break;
        case Adpcm::ima: decode_ima(bytes, channel, put); break;
        case Adpcm::quicktime: decode_quicktime(bytes, channel, put); break;
      }
    }
    return true;
  }

  std::int64_t rewind_for(std::int64_t frame) override {
    const auto length = static_cast<std::int64_t>(block_frames_);
    next_byte_ = frame / length * block_bytes_;
    return frame % length;
  }

  // Each field of the header comes once for every channel. Then the channels take turns, the high half of a byte first.
  void decode_microsoft(std::string_view bytes, std::size_t channel, const auto& put) const {
    const std::size_t count = channels;
    const auto field = [&](std::size_t index) { return int16_at(bytes, count + 2 * (index * count + channel)); };
    MicrosoftPredictor predictor{number_at(bytes, {channel}), field(0), field(1), field(2)};
    put(0, predictor.earlier);
    put(1, predictor.last);
    for (std::size_t frame = 2; frame < block_frames_; ++frame) {
      const std::size_t half = (frame - 2) * count + channel;
      const int byte = number_at(bytes, {7 * count + half / 2});
      put(frame, predictor.next(half % 2 == 0 ? byte / 16 : byte % 16));
    }
  }

  // The channels take turns of four bytes, of which the first is the header. The low half of a byte comes first.
  void decode_ima(std::string_view bytes, std::size_t channel, const auto& put) const {
    ImaPredictor predictor{int16_at(bytes, 4 * channel), number_at(bytes, {4 * channel + 2})};
    put(0, predictor.level);
    for (std::size_t half = 0; half + 1 < block_frames_; ++half) {
      const std::size_t at = 4 * ((half / 8 + 1) * channels + channel) + half / 2 % 4;
      if (at >= bytes.size()) return;
      const int byte = number_at(bytes, {at});
      put(half + 1, predictor.next(half % 2 == 0 ? byte % 16 : byte / 16));
    }
  }

  // Each channel has its own part of the block. The header holds the top nine bits of a level, and an index.
  void decode_quicktime(std::string_view bytes, std::size_t channel, const auto& put) const {
    const std::size_t start = channel * block_bytes_ / channels;
    const int header = number_at(bytes, {start, start + 1});
    ImaPredictor predictor{static_cast<std::int16_t>(header / 128 * 128), header % 128};
    for (std::size_t half = 0; half < block_frames_ && start + 2 + half / 2 < bytes.size(); ++half) {
      const int byte = number_at(bytes, {start + 2 + half / 2});
      put(half, predictor.next(half % 2 == 0 ? byte % 16 : byte / 16));
    }
  }

  std::string_view data_;
  Adpcm kind_;
  std::size_t block_bytes_;
  std::size_t block_frames_ = 0;
  std::size_t next_byte_ = 0;
};

}  // namespace

std::unique_ptr<Codec> open_adpcm(std::string_view data, int channels, int rate, Adpcm kind, int block_bytes) {
  return std::make_unique<AdpcmCodec>(data, channels, rate, kind, block_bytes);
}

}  // namespace coinop
