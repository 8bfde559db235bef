// The constructor splits the bytes into streams, one for each file that was concatenated, and converts them all to one
// rate and channel count. Reading and seeking then treat the streams as lying end to end. A frame is one sample for
// each channel.
#include "audio/decoder.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "audio/codecs/codec.hpp"
#include "coinop/error.hpp"
#include "core/log.hpp"

namespace coinop {
namespace {

// Opens the first stream in `rest` and removes its bytes. Returns null if `rest` holds no sound.
std::unique_ptr<Codec> consume_stream(std::string_view& rest, bool is_first) {
  std::string_view with_tags = rest;
  rest = without_leading_tags(rest);
  if (rest.starts_with("OggS")) return consume_ogg(rest);
  if (rest.starts_with("fLaC")) return consume_flac(rest);
  if (starts_with_mp3(rest)) return consume_mp3(rest);
  if (auto wav = consume_wav(rest)) return wav;
  if (auto aiff = consume_aiff(rest)) return aiff;
  // A module starts with its title, which may look like a tag.
  if (auto song = is_first ? consume_module(with_tags) : nullptr) {
    rest = with_tags;
    return song;
  }
  // A tagger may leave padding that its tag does not count, so this searches for the first page of an Ogg stream:
  // "OggS", version 0, and the flag 2 for the beginning of a stream.
  const std::size_t first_page = is_first ? rest.find(std::string_view("OggS\0\2", 6)) : std::string_view::npos;
  if (first_page == std::string_view::npos) return consume_mp3(rest);
  rest.remove_prefix(first_page);
  return consume_ogg(rest);
}

}  // namespace

Decoder::Decoder(std::string_view bytes, std::string_view file) {
  if (bytes.empty()) throw InputError(fmt::format("{}: the file is empty", file));
  try {
    while (!bytes.empty() && streams_.size() <= max_streams) {
      auto stream = consume_stream(bytes, streams_.empty());
      if (!stream) break;
      add_stream(std::move(stream));
    }
  } catch (const UnsupportedSound& error) {
    throw InputError(fmt::format("{}: {}", file, error.what()));
  } catch (const InputError& error) {
    if (streams_.empty()) throw InputError(fmt::format("{}: damaged sound: {}", file, error.what()));
    truncation_ = Truncation::certain;
  }
  if (streams_.empty()) throw InputError(fmt::format("{}: not a WAV, Ogg, FLAC or MP3 sound, or damaged", file));
  if (streams_.size() > max_streams)
    throw InputError(fmt::format("{}: more than {} sounds are joined in it", file, max_streams));
  // No speaker layout has these numbers of channels.
  if (channels_ == 3 || channels_ == 5 || channels_ > 8)
    throw InputError(fmt::format("{}: it has {} channels; use mono or stereo", file, channels_));
  for (auto& stream : streams_) {
    stream = resampled(std::move(stream), channels_, rate_);
    frames_ += stream->frames;
  }
}

Decoder::~Decoder() = default;

void Decoder::add_stream(std::unique_ptr<Codec> stream) {
  // These limits are far beyond any real sound, and keep the sum of the lengths from overflowing.
  constexpr int highest_rate = 1 << 24;
  constexpr std::int64_t max_seconds = 1 << 24;
  if (stream->channels < 1 || stream->rate < 1 || stream->rate > highest_rate || stream->frames < 0 ||
      stream->frames / stream->rate > max_seconds) {
    throw InputError("its header states an impossible rate or length");
  }
  channels_ = std::max(channels_, stream->channels);
  rate_ = std::max(rate_, stream->rate);
  truncation_ = std::max(truncation_, stream->truncation);
  streams_.push_back(std::move(stream));
}

bool Decoder::has_8_bit_samples() const {
  return std::ranges::all_of(streams_, [](const auto& stream) { return stream->has_8_bit_samples; });
}

void Decoder::warn_if_truncated(std::string_view file) const {
  if (truncation_ == Truncation::none) return;
  warn(fmt::format("{}: the sound {} cut short; {:.2f} seconds of it are there", file,
                   truncation_ == Truncation::suspected ? "seems to be" : "is", clip().seconds()));
}

std::size_t Decoder::read(std::span<float> samples) {
  std::size_t done = 0;
  while (stream_ < streams_.size()) {
    Codec& stream = *streams_[stream_];
    const auto room = static_cast<std::int64_t>(samples.size() - done) / channels_;
    if (room == 0) break;
    const std::int64_t wanted = std::min(room, stream.frames - frame_);
    const std::size_t count = wanted > 0 ? stream.read(samples.subspan(done, wanted * channels_)) : 0;
    done += count;
    frame_ += static_cast<std::int64_t>(count) / channels_;
    // A stream that yields nothing has ended. The next is rewound, because it may have been read before a seek.
    if (count > 0) continue;
    frame_ = 0;
    ++stream_;
    if (stream_ < streams_.size() && streams_[stream_]->frames > 0) streams_[stream_]->seek(0);
  }
  return done;
}

Clip Decoder::read_all() {
  Clip decoded = clip();
  decoded.samples.resize(frames_ * channels_);
  decoded.samples.resize(read(decoded.samples));
  return decoded;
}

void Decoder::seek(std::int64_t frame) {
  frame_ = frame;
  for (stream_ = 0; stream_ < streams_.size() && frame_ >= streams_[stream_]->frames; ++stream_)
    frame_ -= streams_[stream_]->frames;
  if (stream_ < streams_.size()) streams_[stream_]->seek(frame_);
}

}  // namespace coinop
