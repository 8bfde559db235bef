// LÖVE's SoundData: decoded PCM that Lua can read and write, by sample or as raw bytes.
#pragma once

#include <cstdint>
#include <vector>

#include "audio/pcm.hpp"
#include "love/data/data.hpp"

namespace coinop::love {

class SoundData : public DataObject {
 public:
  static const Type kind;
  static constexpr std::int64_t max_samples = 1 << 27;

  // Creates silence. Throws for an invalid format, or for more than max_samples.
  SoundData(const PcmFormat& format, std::int64_t frames);

  const Type& type() const override { return kind; }
  std::span<char> bytes() override { return bytes_; }
  std::shared_ptr<DataObject> clone() const override { return std::make_shared<SoundData>(*this); }

  std::size_t samples() const { return bytes_.size() / (format.bits / 8); }
  std::size_t frames() const { return bytes_.size() / format.frame_bytes(); }
  // These two use LÖVE's scale, on which the largest positive sample is 1.
  float sample(std::size_t index) const;
  void set_sample(std::size_t index, float value);
  // These two fill the data before Lua sees it. They use a decoder's scale, on which the most negative sample is -1.
  void store_decoded(std::size_t first, std::span<const float> samples);
  void shorten(std::size_t samples) { bytes_.resize(samples * (format.bits / 8)); }

  const PcmFormat format;

 private:
  std::vector<char> bytes_;
};

}  // namespace coinop::love
