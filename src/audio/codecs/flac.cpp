// FLAC, through libFLAC. A file that was written to a pipe states no length, and one that was cut states too much.
// Every block of a FLAC file says which sample it starts at, so the true length is found by decoding the last few.
#include <FLAC/stream_decoder.h>

#include <algorithm>
#include <cmath>
#include <vector>

#include "audio/codecs/codec.hpp"
#include "coinop/error.hpp"
#include "core/bytes.hpp"
#include "core/unique_c_ptr.hpp"

namespace coinop {
namespace {

class FlacCodec final : public Codec {
 public:
  explicit FlacCodec(MemoryFile file) : file_(std::move(file)), decoder_(FLAC__stream_decoder_new()) {
    if (!decoder_) throw std::bad_alloc();
    start();
    if (FLAC__stream_decoder_process_until_end_of_metadata(decoder_.get()) == 0 || channels == 0)
      throw InputError("its FLAC headers cannot be read");
    first_byte_ = decoded_bytes();
    measure();
    jump_to(first_byte_);
  }

  std::size_t read(std::span<float> samples) override {
    if (used_ == block_.size() && !decode_block()) return 0;
    const std::size_t count = std::min(samples.size(), block_.size() - used_);
    std::ranges::copy(std::span(block_).subspan(used_, count), samples.begin());
    used_ += count;
    return count;
  }

  void seek(std::int64_t frame) override {
    jump_to(first_byte_);
    if (frame == 0 || FLAC__stream_decoder_seek_absolute(decoder_.get(), first_frame_ + frame) != 0) return;
    // libFLAC's seek can fail in a file whose header is wrong, so the fallback decodes from the start.
    for (jump_to(first_byte_); decode_block() && block_end_ <= first_frame_ + frame;) {
    }
    const std::int64_t left = (block_end_ - first_frame_ - frame) * channels;
    used_ = block_.size() - std::clamp<std::int64_t>(left, 0, std::ssize(block_));
  }

 private:
  using Flac = FLAC__StreamDecoder;

  static FlacCodec& from(void* self) { return *static_cast<FlacCodec*>(self); }

  void start() {
    FLAC__stream_decoder_init_stream(
        decoder_.get(),
        [](const Flac*, FLAC__byte* out, std::size_t* count, void* self) {
          *count = from(self).file_.read(out, *count);
          return *count > 0 ? FLAC__STREAM_DECODER_READ_STATUS_CONTINUE
                            : FLAC__STREAM_DECODER_READ_STATUS_END_OF_STREAM;
        },
        [](const Flac*, FLAC__uint64 offset, void* self) {
          from(self).file_.seek(static_cast<std::int64_t>(offset));
          return FLAC__STREAM_DECODER_SEEK_STATUS_OK;
        },
        [](const Flac*, FLAC__uint64* offset, void* self) {
          *offset = from(self).file_.position();
          return FLAC__STREAM_DECODER_TELL_STATUS_OK;
        },
        [](const Flac*, FLAC__uint64* size, void* self) {
          *size = from(self).file_.size();
          return FLAC__STREAM_DECODER_LENGTH_STATUS_OK;
        },
        [](const Flac*, void* self) -> FLAC__bool {
          return from(self).file_.position() == from(self).file_.size() ? 1 : 0;
        },
        [](const Flac*, const FLAC__Frame* block, const FLAC__int32* const* planes, void* self) {
          return from(self).on_block(block->header, planes) ? FLAC__STREAM_DECODER_WRITE_STATUS_CONTINUE
                                                            : FLAC__STREAM_DECODER_WRITE_STATUS_ABORT;
        },
        [](const Flac*, const FLAC__StreamMetadata* metadata, void* self) {
          from(self).on_stream_info(metadata->data.stream_info);
        },
        // After bytes that are not a block, such as a tag, libFLAC goes on to the next one that is.
        [](const Flac*, FLAC__StreamDecoderErrorStatus, void*) {}, this);
  }

  void on_stream_info(const FLAC__StreamMetadata_StreamInfo& format) {
    if (channels != 0) return;
    channels = static_cast<int>(format.channels);
    rate = static_cast<int>(format.sample_rate);
    stated_frames_ = static_cast<std::int64_t>(format.total_samples);
  }

  bool on_block(const FLAC__FrameHeader& header, const FLAC__int32* const* planes) {
    // libFLAC fills a gap between two blocks with silence, all in one call, so a damaged file could fill the memory.
    constexpr std::size_t max_samples = 1U << 24U;
    if (static_cast<int>(header.channels) != channels || block_.size() > max_samples) return false;
    const float scale = std::ldexp(2.0F, -static_cast<int>(header.bits_per_sample));
    for (unsigned frame = 0; frame < header.blocksize; ++frame) {
      for (int channel = 0; channel < channels; ++channel)
        block_.push_back(static_cast<float>(planes[channel][frame]) * scale);
    }
    block_end_ = static_cast<std::int64_t>(header.number.sample_number + header.blocksize);
    return true;
  }

  // Returns false at the end of the stream.
  bool decode_block() {
    block_.clear();
    used_ = 0;
    while (block_.empty() && FLAC__stream_decoder_get_state(decoder_.get()) < FLAC__STREAM_DECODER_END_OF_STREAM) {
      if (FLAC__stream_decoder_process_single(decoder_.get()) == 0) break;
    }
    return !block_.empty();
  }

  std::int64_t decoded_bytes() const {
    FLAC__uint64 position = 0;
    FLAC__stream_decoder_get_decode_position(decoder_.get(), &position);
    return static_cast<std::int64_t>(position);
  }

  // Decoding goes on with the first block that starts at this byte or later.
  void jump_to(std::int64_t byte) {
    FLAC__stream_decoder_flush(decoder_.get());
    file_.seek(byte);
    block_.clear();
    used_ = 0;
  }

  void measure() {
    std::int64_t last_byte = first_byte_;
    if (decode_block()) {
      // An excerpt that was copied out of a longer file keeps that file's sample numbers.
      first_frame_ = block_end_ - std::ssize(block_) / channels;
      for (std::int64_t tail = 1 << 15; last_byte == first_byte_ && tail / 2 < file_.size() + (1 << 15); tail *= 2) {
        for (jump_to(std::max(first_byte_, file_.size() - tail)); decode_block();) last_byte = decoded_bytes();
      }
    }
    frames = block_end_ - first_frame_;
    // libFLAC stops at the stated length.
    if (stated_frames_ > first_frame_) frames = std::min(frames, stated_frames_ - first_frame_);
    const auto at = static_cast<std::size_t>(last_byte);
    const bool ends_in_a_block = number_at(file_.bytes(), {at, at + 1}) / 2 == 0xFFF8 / 2;
    if (stated_frames_ == 0 ? ends_in_a_block : block_end_ < stated_frames_) truncation = Truncation::certain;
  }

  MemoryFile file_;
  UniqueCPtr<Flac, FLAC__stream_decoder_delete> decoder_;
  std::int64_t stated_frames_ = 0;  // 0 if it is unknown
  std::int64_t first_byte_ = 0;
  std::int64_t first_frame_ = 0;
  std::vector<float> block_;
  std::size_t used_ = 0;
  std::int64_t block_end_ = 0;  // the number of the frame after the last that was decoded
};

// Checks that the signature is followed by the header of STREAMINFO, the 34-byte metadata block that always comes
// first.
bool starts_with_flac_header(std::string_view bytes) { return (number_at(bytes, {4, 5, 6, 7}) & 0x7FFFFFFF) == 34; }

}  // namespace

std::unique_ptr<Codec> open_flac(MemoryFile file) { return std::make_unique<FlacCodec>(std::move(file)); }

std::unique_ptr<Codec> consume_flac(std::string_view& rest) {
  std::size_t end = rest.find("fLaC", 1);
  while (end != std::string_view::npos && !starts_with_flac_header(rest.substr(end))) end = rest.find("fLaC", end + 1);
  const std::string_view stream = rest.substr(0, end);
  rest.remove_prefix(stream.size());
  return open_flac(MemoryFile(stream));
}

}  // namespace coinop
