#pragma once

#include <cstdint>
#include <vector>

#include "audio/clip.hpp"
#include "love/data/data.hpp"

namespace coinop::love {

// Samples are interleaved: unsigned if they have 8 bits, and signed if 16.
struct SoundFormat {
  int rate = 44100;
  int bits = 16;
  int channels = 2;

  std::size_t frame_bytes() const { return static_cast<std::size_t>(channels) * (bits / 8); }
  // Whether a device can record it.
  bool is_mono_or_stereo() const { return (bits == 8 || bits == 16) && (channels == 1 || channels == 2); }
  // As on LÖVE, 5.1 and 7.1 can be played too.
  bool is_playable() const {
    return is_mono_or_stereo() || ((bits == 8 || bits == 16) && (channels == 6 || channels == 8));
  }
  std::shared_ptr<Clip> clip_of(std::span<const char> bytes) const;

  friend bool operator==(const SoundFormat&, const SoundFormat&) = default;
};

class SoundData : public Blob {
 public:
  static const Type kind;
  static constexpr std::int64_t max_samples = 1 << 27;

  // Silent. Throws for a format that is wrong, and beyond the limit.
  SoundData(const SoundFormat& format, std::int64_t frames);

  const Type& type() const override { return kind; }
  std::span<char> bytes() override { return bytes_; }
  std::shared_ptr<Blob> clone() const override { return std::make_shared<SoundData>(*this); }

  std::size_t samples() const { return bytes_.size() / (format.bits / 8); }
  std::size_t frames() const { return bytes_.size() / format.frame_bytes(); }
  // On LÖVE's scale, where the largest sample is 1.
  float sample(std::size_t index) const;
  void set_sample(std::size_t index, float value);
  // These two are for filling it, before Lua sees it. A decoder's scale has the smallest sample at -1.
  void store_decoded(std::size_t first, std::span<const float> samples);
  void shorten(std::size_t samples) { bytes_.resize(samples * (format.bits / 8)); }

  const SoundFormat format;

 private:
  void store(std::size_t index, int level);

  std::vector<char> bytes_;
};

}  // namespace coinop::love
