#include "audio/decoder.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "coinop/error.hpp"
#include "core/bytes.hpp"
#include "core/log.hpp"

namespace coinop {

namespace {

// libsndfile shortens a WAV's stated length to fit the file, and says nothing.
bool is_cut_wav(std::string_view bytes) {
  constexpr std::int64_t unknown_size = 0x7FFF0000;  // and above: what a writer to a pipe leaves in the header
  constexpr std::int64_t slack = 64;                 // some writers count the header, or padding that they omit
  const std::int64_t stated = number_at(bytes, {7, 6, 5, 4});
  return bytes.starts_with("RIFF") && stated < unknown_size && stated > std::ssize(bytes) + slack;
}

}  // namespace

Decoder::Decoder(std::string_view bytes, std::string_view file) : bytes_(bytes) {
  SF_VIRTUAL_IO memory{
      .get_filelen = [](void* self) -> sf_count_t { return std::ssize(static_cast<Decoder*>(self)->bytes_); },
      .seek =
          [](sf_count_t offset, int whence, void* self) {
            Decoder& decoder = *static_cast<Decoder*>(self);
            const sf_count_t size = std::ssize(decoder.bytes_);
            if (whence == SEEK_CUR) offset += decoder.position_;
            if (whence == SEEK_END) offset += size;
            return decoder.position_ = std::clamp<sf_count_t>(offset, 0, size);
          },
      .read =
          [](void* out, sf_count_t count, void* self) {
            Decoder& decoder = *static_cast<Decoder*>(self);
            const auto copied =
                static_cast<sf_count_t>(decoder.bytes_.copy(static_cast<char*>(out), count, decoder.position_));
            decoder.position_ += copied;
            return copied;
          },
      .write = nullptr,
      .tell = [](void* self) { return static_cast<Decoder*>(self)->position_; }};
  {
    const QuietLibraries quiet;
    file_.reset(sf_open_virtual(&memory, SFM_READ, &info_, this));
  }
  if (bytes.empty()) throw InputError(fmt::format("{}: the file is empty", file));
  if (!file_)
    throw InputError(fmt::format("{}: not a WAV, Ogg, FLAC or MP3 sound, or damaged: {}", file, sf_strerror(nullptr)));
  if (info_.channels > 2)
    throw InputError(fmt::format("{}: it has {} channels; use mono or stereo", file, info_.channels));
  // libsndfile gives the largest count when it cannot find the end.
  if (info_.frames <= 0 || info_.frames == SF_COUNT_MAX) {
    throw InputError(fmt::format("{}: damaged sound: it is cut short or has no samples", file));
  }
}

std::size_t Decoder::read(std::span<float> samples) {
  return sf_read_float(file_.get(), samples.data(), std::ssize(samples));
}

void Decoder::require_whole(std::string_view file) {
  const QuietLibraries quiet;
  std::array<float, 2> frame{};
  // Not the very end: an MP3's stated length may be an estimate.
  const sf_count_t near_end = info_.frames / 10 * 9;
  if (is_cut_wav(bytes_) || sf_seek(file_.get(), near_end, SEEK_SET) != near_end || read(frame) == 0) {
    throw InputError(fmt::format("{}: damaged sound: it is cut short", file));
  }
  rewind();
}

void Decoder::rewind() { sf_seek(file_.get(), 0, SEEK_SET); }

}  // namespace coinop
