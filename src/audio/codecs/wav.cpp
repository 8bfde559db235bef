// WAV, AIFF, Opus and whatever else libsndfile reads. It is never given MPEG audio, for which it guesses a length and
// lets mpg123 print to standard error.
#include <sndfile.h>

#include <optional>

#include "audio/codecs/codec.hpp"
#include "coinop/error.hpp"
#include "core/bytes.hpp"
#include "core/unique_c_ptr.hpp"

namespace coinop {
namespace {

class SndfileCodec final : public Codec {
 public:
  explicit SndfileCodec(MemoryFile file) : file_(std::move(file)) {
    SF_VIRTUAL_IO callbacks{
        .get_filelen = [](void* self) { return static_cast<MemoryFile*>(self)->size(); },
        .seek = [](sf_count_t offset, int whence,
                   void* self) { return static_cast<MemoryFile*>(self)->seek(offset, whence); },
        .read = [](void* out, sf_count_t count,
                   void* self) { return static_cast<sf_count_t>(static_cast<MemoryFile*>(self)->read(out, count)); },
        .write = nullptr,
        .tell = [](void* self) { return static_cast<MemoryFile*>(self)->position(); }};
    SF_INFO info{};
    sound_.reset(sf_open_virtual(&callbacks, SFM_READ, &info, &file_));
    if (!sound_) throw InputError(sf_strerror(nullptr));
    // libsndfile gives the largest count when it cannot find the end.
    if (info.frames == SF_COUNT_MAX) throw InputError("its end cannot be found");
    const int encoding = info.format & SF_FORMAT_SUBMASK;
    channels = info.channels;
    rate = info.samplerate;
    frames = info.frames;
    has_8_bit_samples = encoding == SF_FORMAT_PCM_U8 || encoding == SF_FORMAT_PCM_S8;
    is_opus_ = encoding == SF_FORMAT_OPUS;
  }

  std::size_t read(std::span<float> samples) override {
    const std::size_t count = sf_read_float(sound_.get(), samples.data(), std::ssize(samples)) / channels * channels;
    if (is_opus_) reorder_vorbis_channels(samples.first(count), channels);
    return count;
  }

  void seek(std::int64_t frame) override { sf_seek(sound_.get(), frame, SEEK_SET); }

 private:
  MemoryFile file_;
  UniqueCPtr<SNDFILE, sf_close> sound_;
  bool is_opus_ = false;
};

// WAV and AIFF files are made of chunks, and the whole file is one too. Each starts with a name and a size.
constexpr std::size_t chunk_header_bytes = 8;

bool has_chunks(std::string_view file) {
  return file.starts_with("RIFF") || file.starts_with("RIFX") || file.starts_with("FORM");
}

// Returns the offset at which the chunk that starts at `at` claims to end.
std::size_t chunk_end(std::string_view file, std::size_t at) {
  const std::uint32_t size = file.starts_with("RIFF") ? number_at(file, {at + 7, at + 6, at + 5, at + 4})
                                                      : number_at(file, {at + 4, at + 5, at + 6, at + 7});
  return at + chunk_header_bytes + size;
}

std::optional<std::size_t> find_chunk(std::string_view file, std::string_view name) {
  if (!has_chunks(file)) return std::nullopt;
  for (std::size_t at = 12; at < file.size(); at = (chunk_end(file, at) + 1) / 2 * 2) {
    if (file.substr(at).starts_with(name)) return at;
  }
  return std::nullopt;
}

// Detects a truncated file. libsndfile silently shortens the stated length to fit, so the chunk sizes are read here.
bool lacks_samples(std::string_view file) {
  constexpr std::size_t unknown = 0x7F000000;  // writers to a pipe leave this size or more
  constexpr std::size_t slack = 64;            // some count the header too, or padding that they leave out
  const auto samples = find_chunk(file, file.starts_with("FORM") ? "SSND" : "data");
  const std::size_t end = samples ? chunk_end(file, *samples) : 0;
  return end < unknown && end > file.size() + slack;
}

bool is_wav_of_mp3(std::string_view file) {
  constexpr int layer_3 = 0x55;
  const auto format = find_chunk(file, "fmt ");
  return format && number_at(file, {*format + 9, *format + 8}) == layer_3;
}

}  // namespace

std::unique_ptr<Codec> open_sndfile(MemoryFile file) { return std::make_unique<SndfileCodec>(std::move(file)); }

std::unique_ptr<Codec> consume_wav(std::string_view& rest) {
  if (rest.starts_with('\xFF')) return nullptr;
  const std::size_t stated = has_chunks(rest) ? chunk_end(rest, 0) : rest.size();
  // The stated size is often a little wrong, so the file ends there only if another one starts.
  const bool is_joined = stated < rest.size() && rest.substr(stated).starts_with(rest.substr(0, 4));
  const std::string_view stream = is_joined ? rest.substr(0, stated) : rest;
  std::unique_ptr<Codec> codec;
  try {
    std::string_view frames = stream;
    codec = is_wav_of_mp3(stream) ? consume_mp3(frames) : open_sndfile(MemoryFile(stream));
  } catch (const InputError&) {
    if (rest.starts_with("RIFF") && rest.find("WAVE") == 8) throw;
  }
  if (!codec) return nullptr;
  if (lacks_samples(stream)) codec->truncation = Truncation::certain;
  rest.remove_prefix(stream.size());
  return codec;
}

}  // namespace coinop
