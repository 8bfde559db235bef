// MPEG audio is a bare run of frames, each with a header of four bytes. Most encoders put a Xing header in the first
// frame, which states how many follow and how much silence the encoder added at each end. A decoder that trusts it
// stops halfway through two joined files, and one that guesses the length without it can be far out. So the frames are
// counted here, and mpg123 is given those of one encoding at a time, with no tags or padding between them.
#include <mpg123.h>

#include <array>
#include <optional>

#include "audio/codecs/codec.hpp"
#include "coinop/error.hpp"
#include "core/bytes.hpp"
#include "core/unique_c_ptr.hpp"

namespace coinop {
namespace {

struct MpegFormat {
  int layer = 0;
  int rate = 0;
  int channels = 0;

  friend bool operator==(const MpegFormat&, const MpegFormat&) = default;
};

struct MpegFrame {
  MpegFormat format;
  std::size_t size = 0;
};

// Parses a frame's header. The frame itself may run past the end of `bytes`.
std::optional<MpegFrame> mpeg_frame(std::string_view bytes) {
  using Kilobits = std::array<int, 16>;
  static constexpr std::array<Kilobits, 3> mpeg_1{
      {{0, 32, 64, 96, 128, 160, 192, 224, 256, 288, 320, 352, 384, 416, 448},
       {0, 32, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320, 384},
       {0, 32, 40, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320}}};
  static constexpr std::array<Kilobits, 2> mpeg_2{{{0, 32, 48, 56, 64, 80, 96, 112, 128, 144, 160, 176, 192, 224, 256},
                                                   {0, 8, 16, 24, 32, 40, 48, 56, 64, 80, 96, 112, 128, 144, 160}}};
  static constexpr std::array rates{44100, 48000, 32000, 0};
  static constexpr std::array rate_divisors{4, 0, 2, 1};  // MPEG 2.5, none, MPEG 2 and MPEG 1

  const auto header = static_cast<std::uint32_t>(number_at(bytes, {0, 1, 2, 3}));
  const auto field = [header](unsigned shift, unsigned bits) {
    return static_cast<int>((header >> shift) % (1U << bits));
  };
  const int divisor = rate_divisors.at(field(19, 2));
  const int layer = 4 - field(17, 2);
  if (field(21, 11) != 0x7FF || divisor == 0 || layer == 4) return std::nullopt;
  const int rate = rates.at(field(10, 2)) / divisor;
  const int bits = 1000 * (divisor == 1 ? mpeg_1.at(layer - 1) : mpeg_2.at(layer == 1 ? 0 : 1)).at(field(12, 4));
  if (rate == 0 || bits == 0) return std::nullopt;
  const int padding = field(9, 1);
  const int samples = layer == 3 && divisor > 1 ? 576 : 1152;
  const int size = layer == 1 ? (12 * bits / rate + padding) * 4 : samples / 8 * bits / rate + padding;
  return MpegFrame{{layer, rate, field(6, 2) == 3 ? 1 : 2}, static_cast<std::size_t>(size)};
}

// Returns the frame count in a Xing header, 0 if the header has no count, and nothing if the frame has no such header.
std::optional<int> stated_mpeg_frames(std::string_view frame, const MpegFormat& format) {
  const bool is_mono = format.channels == 1;
  const std::size_t side_information = format.rate >= 32000 ? (is_mono ? 17 : 32) : (is_mono ? 9 : 17);
  frame.remove_prefix(std::min(4 + side_information, frame.size()));
  if (!frame.starts_with("Xing") && !frame.starts_with("Info")) return std::nullopt;
  return number_at(frame, {7}) % 2 == 1 ? std::max(number_at(frame, {8, 9, 10, 11}), 0) : 0;
}

std::string_view from_next_mp3(std::string_view bytes) {
  for (bytes = without_leading_tags(bytes); !bytes.empty() && !starts_with_mp3(bytes);)
    bytes.remove_prefix(std::min(bytes.find('\xFF', 1), bytes.size()));
  return bytes;
}

class Mp3Codec final : public Codec {
 public:
  Mp3Codec(MemoryFile file, const MpegFormat& format) : file_(std::move(file)), handle_(mpg123_new(nullptr, nullptr)) {
    mpg123_handle* handle = handle_.get();
    if (handle == nullptr) throw std::bad_alloc();
    channels = format.channels;
    rate = format.rate;
    mpg123_param(handle, MPG123_ADD_FLAGS, MPG123_QUIET | MPG123_GAPLESS | MPG123_NO_READAHEAD, 0);
    // A frame may keep its data in earlier frames (the bit reservoir). At a low bit rate that reaches back past the
    // four frames that a seek decodes by default.
    mpg123_param(handle, MPG123_PREFRAMES, 32, 0);
    mpg123_format_none(handle);
    mpg123_format(handle, rate, channels == 1 ? MPG123_MONO : MPG123_STEREO, MPG123_ENC_FLOAT_32);
    mpg123_replace_reader_handle(
        handle,
        [](void* self, void* out, std::size_t count) {
          return static_cast<ssize_t>(static_cast<MemoryFile*>(self)->read(out, count));
        },
        [](void* self, off_t offset, int whence) -> off_t {
          return static_cast<MemoryFile*>(self)->seek(offset, whence);
        },
        nullptr);
    // The scan finds the exact length, and makes the index that seeking uses.
    if (mpg123_open_handle(handle, &file_) != MPG123_OK || mpg123_scan(handle) != MPG123_OK)
      throw InputError("its MP3 frames cannot be read");
    frames = mpg123_length(handle);
  }

  std::size_t read(std::span<float> samples) override {
    std::size_t bytes = 0;
    while (mpg123_read(handle_.get(), samples.data(), samples.size_bytes(), &bytes) == MPG123_NEW_FORMAT &&
           bytes == 0) {
    }
    return bytes / sizeof(float);
  }

  void seek(std::int64_t frame) override { mpg123_seek(handle_.get(), frame, SEEK_SET); }

 private:
  MemoryFile file_;
  UniqueCPtr<mpg123_handle, mpg123_delete> handle_;
};

}  // namespace

// Other data often holds what looks like one header by chance, so this asks for three frames in a row, or for fewer
// that reach just to the end.
bool starts_with_mp3(std::string_view bytes) {
  const auto first = mpeg_frame(bytes);
  for (int count = 0; count < 3; ++count) {
    const auto frame = mpeg_frame(bytes);
    if (!first || !frame || frame->format != first->format || frame->size > bytes.size()) return false;
    bytes = without_leading_tags(bytes.substr(frame->size));
    if (bytes.empty()) break;
  }
  return true;
}

std::unique_ptr<Codec> consume_mp3(std::string_view& rest) {
  const bool is_padded = !starts_with_mp3(without_leading_tags(rest));
  rest = from_next_mp3(rest);
  const auto first = mpeg_frame(rest);
  // After padding only layer 3 is accepted, because in a file that is not a sound, a table of small negative numbers
  // can look like frames of the other layers.
  if (!first || (is_padded && first->format.layer != 3)) return nullptr;
  MemoryFile file(rest.substr(0, first->size));
  const int stated = stated_mpeg_frames(file.bytes(), first->format).value_or(0);
  rest.remove_prefix(first->size);

  int count = 0;
  Truncation truncation = Truncation::none;
  while (!rest.empty() && (stated == 0 || count < stated)) {
    const auto frame = mpeg_frame(rest);
    if (!frame || frame->format != first->format) {
      if (starts_with_mp3(rest)) break;
      rest = from_next_mp3(rest);
    } else if (frame->size > rest.size()) {
      truncation = Truncation::suspected;
      rest = {};
    } else {
      const std::string_view bytes = rest.substr(0, frame->size);
      if (stated_mpeg_frames(bytes, frame->format)) break;
      file.append(bytes);
      rest.remove_prefix(bytes.size());
      ++count;
    }
  }
  auto codec = std::make_unique<Mp3Codec>(std::move(file), first->format);
  // Some encoders count the frame that holds the Xing header too.
  codec->truncation = count + 1 < stated ? Truncation::certain : truncation;
  return codec;
}

}  // namespace coinop
