#include "love/sound/sound_decoder.hpp"

#include <algorithm>
#include <set>

#include "love/filesystem/file_data.hpp"

namespace coinop::love {
namespace {

Functions decoder_methods() {
  const auto channels = [](const SoundDecoder& decoder) { return decoder.format().channels; };
  return {
      {"clone", [](const SoundDecoder& decoder) { return decoder.clone(); }},
      {"decode", [](SoundDecoder& decoder) { return decoder.decode_buffer(); }},
      {"getBitDepth", [](const SoundDecoder& decoder) { return decoder.format().bits; }},
      {"getChannelCount", channels},
      {"getChannels", channels},
      {"getDuration", [](const SoundDecoder& decoder) { return decoder.clip()->seconds(); }},
      {"getSampleRate", [](const SoundDecoder& decoder) { return decoder.format().rate; }},
      {"seek", [](Call& call, SoundDecoder& decoder) { decoder.seek(seek_offset(call, 2)); }},
  };
}

// Each file gets only one warning, because some games load a sound again each time that they play it.
bool is_first_warning(const std::string& file) {
  static std::mutex mutex;
  static std::set<std::string> files;
  const std::scoped_lock lock(mutex);
  return files.insert(file).second;
}

}  // namespace

const Type SoundDecoder::kind{"Decoder", &Object::kind, decoder_methods};

std::shared_ptr<SoundDecoder> SoundDecoder::open(const Call& call, int index, int buffer_bytes) {
  if (buffer_bytes <= 0) fail("Invalid buffer size: {}", buffer_bytes);
  const std::shared_ptr<FileData> file = file_data(call, index);
  const auto clip = std::make_shared<Clip>(Clip{.encoded = std::string(file->view())});
  auto made = std::make_shared<SoundDecoder>(clip, file->name, buffer_bytes);
  clip->channels = made->format_.channels;
  clip->rate = made->format_.rate;
  clip->frames = made->decoder_->clip().frames;
  // LÖVE plays what there is of a file that is cut short, so here that is no error.
  if (made->decoder_->truncation() != Truncation::none && is_first_warning(file->name))
    made->decoder_->warn_if_truncated(file->name);
  return made;
}

SoundDecoder::SoundDecoder(std::shared_ptr<Clip> encoded, std::string_view file, int buffer_bytes)
    : clip_(std::move(encoded)),
      decoder_(std::make_unique<Decoder>(clip_->encoded, file)),
      buffer_bytes_(buffer_bytes) {
  const Clip found = decoder_->clip();
  format_ = {.rate = found.rate, .bits = decoder_->has_8_bit_samples() ? 8 : 16, .channels = found.channels};
}

void SoundDecoder::seek(double seconds) {
  const std::scoped_lock lock(mutex_);
  next_frame_ = static_cast<std::int64_t>(std::min(seconds * format_.rate, static_cast<double>(clip_->frames)));
  decoder_->seek(next_frame_);
}

std::shared_ptr<SoundData> SoundDecoder::decode_buffer() {
  auto data = decode(std::max<std::int64_t>(1, buffer_bytes_ / static_cast<int>(format_.frame_bytes())));
  return data->frames() == 0 ? nullptr : data;
}

std::shared_ptr<SoundData> SoundDecoder::decode(std::int64_t frames) {
  const std::scoped_lock lock(mutex_);
  auto data = std::make_shared<SoundData>(format_, std::min(frames, clip_->frames - next_frame_));
  std::array<float, 4096> block{};
  std::size_t done = 0;
  while (done < data->samples()) {
    const std::size_t count = decoder_->read(std::span(block).first(std::min(block.size(), data->samples() - done)));
    if (count == 0) break;
    data->store_decoded(done, std::span(block).first(count));
    done += count;
  }
  data->shorten(done);
  next_frame_ += static_cast<std::int64_t>(data->frames());
  return data;
}

double seek_offset(const Call& call, int index) {
  const double offset = call.number(index);
  if (!(offset >= 0)) luaL_argerror(call.state, index, "can't seek to a negative position");
  return offset;
}

}  // namespace coinop::love
