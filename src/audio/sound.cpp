#include "coinop/sound.hpp"

#include <fmt/format.h>

#include <utility>

#include "audio/clip.hpp"
#include "audio/decoder.hpp"
#include "coinop/error.hpp"

namespace coinop {
namespace {

void require_usable(const Decoder& decoder, std::string_view file) {
  const Clip clip = decoder.clip();
  if (clip.channels > 2)
    throw InputError(fmt::format("{}: it has {} channels; use mono or stereo", file, clip.channels));
  if (decoder.truncation() == Truncation::certain)
    throw InputError(fmt::format("{}: damaged sound: it is cut short", file));
  if (clip.frames == 0) throw InputError(fmt::format("{}: damaged sound: it has no samples", file));
  decoder.warn_if_truncated(file);
}

}  // namespace

Sound::Sound(std::vector<float> samples, int channels, int rate) {
  if (channels < 1 || channels > 2 || rate < 1 || samples.empty() || samples.size() % channels != 0) {
    throw Error(fmt::format("{} samples in {} channels at {} Hz do not make a mono or stereo sound", samples.size(),
                            channels, rate));
  }
  const std::int64_t frames = std::ssize(samples) / channels;
  clip_ =
      std::make_shared<Clip>(Clip{.channels = channels, .rate = rate, .frames = frames, .samples = std::move(samples)});
}

Sound Sound::decode(std::string_view bytes, std::string_view file) {
  Decoder decoder(bytes, file);
  const Clip clip = decoder.clip();
  if (std::cmp_greater(clip.frames, max_samples / clip.channels)) {
    throw InputError(fmt::format("{}: an effect has at most {} samples; load this as music", file, max_samples));
  }
  require_usable(decoder, file);
  std::vector<float> samples = decoder.read_all().samples;
  // Some Vorbis encoders overstate the length by one packet. If more than that is missing, the file is damaged in the
  // middle.
  constexpr std::size_t slack = 8192;
  if (samples.empty() || std::cmp_less(samples.size() + slack, clip.frames * clip.channels))
    throw InputError(fmt::format("{}: damaged sound: a part of it cannot be read", file));
  return Sound(std::move(samples), clip.channels, clip.rate);
}

float Sound::seconds() const { return static_cast<float>(clip_->seconds()); }

std::span<const float> Sound::samples() const { return clip_->samples; }

Music::Music(std::string bytes, std::string_view file) {
  const Decoder decoder(bytes, file);
  require_usable(decoder, file);
  clip_ = std::make_shared<Clip>(decoder.clip());
  clip_->encoded = std::move(bytes);
}

float Music::seconds() const { return static_cast<float>(clip_->seconds()); }

}  // namespace coinop
