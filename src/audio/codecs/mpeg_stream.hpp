// One run of MPEG audio, as mp3.cpp finds it in a file and mpeg_codec.cpp decodes it. MPEG's word "frame" means a block
// of several hundred samples for each channel, with a header of its own.
#pragma once

#include <vector>

#include "audio/codecs/codec.hpp"

namespace coinop {

struct MpegFormat {
  int layer = 0;
  int rate = 0;
  int channels = 0;

  bool is_mpeg_1() const { return rate >= 32000; }
  // Counts those of one channel.
  int samples_per_frame() const { return layer == 1 ? 384 : layer == 3 && !is_mpeg_1() ? 576 : 1152; }
  // The size of a layer 3 frame's header and side information, without a checksum.
  std::size_t header_bytes() const { return 4 + (is_mpeg_1() ? (channels == 1 ? 17 : 32) : (channels == 1 ? 9 : 17)); }

  friend bool operator==(const MpegFormat&, const MpegFormat&) = default;
};

struct MpegStream {
  MpegFormat format;
  std::vector<std::string_view> frames{};
  // The sound itself lies between these two samples, and the rest is the encoder's delay and padding.
  std::int64_t start = 0;
  std::int64_t end = 0;
};

std::unique_ptr<Codec> open_mpeg(MpegStream stream);

}  // namespace coinop
