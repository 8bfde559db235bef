// Resamples and upmixes one stream of a file. Concatenated streams may differ in rate and channel count, but a sound
// has one format from start to end.
#include <algorithm>
#include <cmath>
#include <vector>

#include "audio/codecs/codec.hpp"

namespace coinop {
namespace {

// The rate only ever goes up, so linear interpolation is enough.
class ResamplingCodec final : public Codec {
 public:
  ResamplingCodec(std::unique_ptr<Codec> codec, int new_channels, int new_rate)
      : source_(std::move(codec)),
        step_(static_cast<double>(source_->rate) / new_rate),
        earlier_(source_->channels),
        later_(source_->channels) {
    channels = new_channels;
    rate = new_rate;
    frames = std::llround(static_cast<double>(source_->frames) / step_);
    truncation = source_->truncation;
  }

  std::size_t read(std::span<float> samples) override {
    const double position = static_cast<double>(next_frame_++) * step_;
    const auto before = static_cast<std::int64_t>(position);
    for (; next_source_frame_ <= before + 1; ++next_source_frame_) {
      earlier_ = later_;
      // The last frame has no successor to interpolate towards, so it is repeated.
      if (next_source_frame_ < source_->frames && source_->read(later_) == 0) return 0;
    }
    const auto fraction = static_cast<float>(position - std::floor(position));
    std::ranges::fill(samples.first(channels), 0.0F);
    for (int channel = 0; channel < source_->channels; ++channel)
      samples[channel] = std::lerp(earlier_[channel], later_[channel], fraction);
    if (source_->channels == 1 && channels > 1) samples[1] = samples[0];
    return channels;
  }

  void seek(std::int64_t frame) override {
    next_frame_ = frame;
    next_source_frame_ = std::min(static_cast<std::int64_t>(static_cast<double>(frame) * step_), source_->frames - 1);
    source_->seek(next_source_frame_);
  }

 private:
  std::unique_ptr<Codec> source_;
  double step_;                 // how many of the source's frames pass in one of ours
  std::vector<float> earlier_;  // the last two frames that were read from the source
  std::vector<float> later_;
  std::int64_t next_frame_ = 0;
  std::int64_t next_source_frame_ = 0;
};

}  // namespace

std::unique_ptr<Codec> resampled(std::unique_ptr<Codec> codec, int channels, int rate) {
  if (codec->channels == channels && codec->rate == rate) return codec;
  return std::make_unique<ResamplingCodec>(std::move(codec), channels, rate);
}

}  // namespace coinop
