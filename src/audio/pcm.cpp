#include "audio/pcm.hpp"

#include <cstring>

namespace coinop {

int PcmFormat::load(std::span<const char> bytes, std::size_t index) const {
  if (bits == 8) return static_cast<unsigned char>(bytes[index]) - unsigned_zero;
  std::int16_t level = 0;
  std::memcpy(&level, &bytes[2 * index], sizeof level);
  return level;
}

void PcmFormat::store(std::span<char> bytes, std::size_t index, int level) const {
  if (bits == 8) {
    bytes[index] = static_cast<char>(level + unsigned_zero);
  } else {
    const auto narrow = static_cast<std::int16_t>(level);
    std::memcpy(&bytes[2 * index], &narrow, sizeof narrow);
  }
}

std::shared_ptr<Clip> PcmFormat::clip_of(std::span<const char> bytes) const {
  const std::size_t frames = bytes.size() / frame_bytes();
  std::vector<float> samples(frames * channels);
  for (std::size_t index = 0; index < samples.size(); ++index)
    samples[index] = static_cast<float>(load(bytes, index)) / full_scale();
  return std::make_shared<Clip>(Clip{
      .channels = channels, .rate = rate, .frames = static_cast<std::int64_t>(frames), .samples = std::move(samples)});
}

}  // namespace coinop
