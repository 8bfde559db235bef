// MPEG audio is a bare run of frames, each with a header of four bytes. Most encoders put a Xing header in the first
// frame, which states how many follow and how much silence the encoder added at each end. A decoder that trusts it
// stops halfway through two joined files, and one that guesses the length without it can be far out. So the frames are
// counted here, and the decoder is given those of one encoding at a time, with no tags or padding between them.
#include <algorithm>
#include <array>
#include <optional>

#include "audio/codecs/mpeg_stream.hpp"
#include "core/bytes.hpp"

namespace coinop {
namespace {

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
  const MpegFormat format{layer, rate, field(6, 2) == 3 ? 1 : 2};
  const int size =
      layer == 1 ? (12 * bits / rate + padding) * 4 : format.samples_per_frame() / 8 * bits / rate + padding;
  return MpegFrame{format, static_cast<std::size_t>(size)};
}

struct XingHeader {
  int frames = 0;  // 0 if it is not stated
  // These two count samples, and come from LAME's extension of the header.
  int delay = 0;
  int padding = 0;
};

std::optional<XingHeader> xing_header(std::string_view frame, const MpegFormat& format) {
  frame.remove_prefix(std::min(format.header_bytes(), frame.size()));
  if (!frame.starts_with("Xing") && !frame.starts_with("Info")) return std::nullopt;
  // Four flags say which fields follow: the counts of frames and of bytes, a table for seeking, and the quality.
  const auto has = [flags = number_at(frame, {7})](int flag) -> std::size_t { return flags / flag % 2; };
  const std::size_t lame = 8 + 4 * has(1) + 4 * has(2) + 100 * has(4) + 4 * has(8);
  // The extension opens with the encoder's name, and packs the delay and the padding into 12 bits each.
  const int trim = number_at(frame, {lame}) != 0 ? number_at(frame, {lame + 21, lame + 22, lame + 23}) : 0;
  return XingHeader{has(1) != 0 ? std::max(number_at(frame, {8, 9, 10, 11}), 0) : 0, trim / 4096, trim % 4096};
}

// Drops the frame that holds a Xing header, and sets where the sound starts and ends. Recordings depend on the length
// that this gives, so it must not change.
void trim_mpeg_stream(MpegStream& stream) {
  constexpr int decoder_delay = 529;
  constexpr std::size_t after_checksum = 6;
  const MpegFormat& format = stream.format;
  const std::string_view first = stream.frames.front();
  // A frame with side information holds sound, whatever comes after that.
  const bool is_blank = format.layer == 3 && first.find_first_not_of('\0', after_checksum) == format.header_bytes();
  const std::optional<XingHeader> header = is_blank ? xing_header(first, format) : std::nullopt;
  if (header) stream.frames.erase(stream.frames.begin());
  stream.end = std::ssize(stream.frames) * format.samples_per_frame();
  // A header that counts other frames than these is not trusted about the silence either.
  if (!header || header->frames == 0 || header->frames != std::ssize(stream.frames)) return;
  stream.start = header->delay + decoder_delay;
  stream.end -= std::max(header->padding - decoder_delay, 0);
}

std::string_view from_next_mp3(std::string_view bytes) {
  for (bytes = without_leading_tags(bytes); !bytes.empty() && !starts_with_mp3(bytes);)
    bytes.remove_prefix(std::min(bytes.find('\xFF', 1), bytes.size()));
  return bytes;
}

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
  MpegStream stream{.format = first->format, .frames = {rest.substr(0, first->size)}};
  const int stated = xing_header(stream.frames.front(), first->format).value_or(XingHeader{}).frames;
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
      if (xing_header(bytes, frame->format)) break;
      stream.frames.push_back(bytes);
      rest.remove_prefix(bytes.size());
      ++count;
    }
  }
  trim_mpeg_stream(stream);
  auto codec = open_mpeg(std::move(stream));
  // Some encoders count the frame that holds the Xing header too.
  codec->truncation = count + 1 < stated ? Truncation::certain : truncation;
  return codec;
}

}  // namespace coinop
