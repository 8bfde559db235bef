// An Ogg file is a chain of links, and a link interleaves the pages of its streams, such as a sound and its cover
// image. The pages of one link's sound are picked out here, so that each library sees a plain file. libvorbisfile
// could follow a chain itself, but not one whose links share a serial number, as a file joined to itself does.
#define OV_EXCLUDE_STATIC_CALLBACKS
#include <vorbis/vorbisfile.h>

#include <algorithm>
#include <array>
#include <optional>
#include <vector>

#include "audio/codecs/codec.hpp"
#include "coinop/error.hpp"
#include "core/bytes.hpp"

namespace coinop {
namespace {

constexpr std::string_view vorbis_signature = "\1vorbis";
constexpr std::string_view opus_signature = "OpusHead";
constexpr std::string_view ogg_flac_signature = "\177FLAC";

struct OggPage {
  std::string_view bytes;
  std::string_view body;
  int serial = 0;
  bool begins_stream = false;
  bool ends_stream = false;
};

// Returns nothing if the page is truncated.
std::optional<OggPage> ogg_page_at(std::string_view bytes) {
  constexpr std::size_t segment_table = 27;
  const std::size_t body = segment_table + number_at(bytes, {segment_table - 1});
  std::size_t size = body;
  for (std::size_t at = segment_table; at < body; ++at) size += number_at(bytes, {at});
  if (size > bytes.size()) return std::nullopt;
  const int flags = number_at(bytes, {5});
  return OggPage{.bytes = bytes.substr(0, size),
                 .body = bytes.substr(body, size - body),
                 .serial = number_at(bytes, {17, 16, 15, 14}),
                 .begins_stream = (flags & 2) != 0,
                 .ends_stream = (flags & 4) != 0};
}

bool begins_sound(const OggPage& page) {
  return page.begins_stream && (page.body.starts_with(vorbis_signature) || page.body.starts_with(opus_signature) ||
                                page.body.starts_with(ogg_flac_signature));
}

class VorbisCodec final : public Codec {
 public:
  explicit VorbisCodec(MemoryFile file) : file_(std::move(file)) {
    const ov_callbacks callbacks{
        .read_func = [](void* out, std::size_t size, std::size_t count,
                        void* self) { return static_cast<MemoryFile*>(self)->read(out, size * count) / size; },
        .seek_func =
            [](void* self, ogg_int64_t offset, int whence) {
              static_cast<MemoryFile*>(self)->seek(offset, whence);
              return 0;
            },
        .close_func = nullptr,
        .tell_func = [](void* self) -> long { return static_cast<MemoryFile*>(self)->position(); }};
    if (ov_open_callbacks(&file_, &vorbis_, nullptr, 0, callbacks) != 0)
      throw InputError("its Vorbis headers cannot be read");
    channels = ov_info(&vorbis_, 0)->channels;
    rate = static_cast<int>(ov_info(&vorbis_, 0)->rate);
    frames = ov_pcm_total(&vorbis_, 0);
  }
  ~VorbisCodec() override { ov_clear(&vorbis_); }

  std::size_t read(std::span<float> samples) override {
    const auto wanted = static_cast<int>(std::min<std::size_t>(samples.size() / channels, 4096));
    float** planes = nullptr;
    int link = 0;
    long count = OV_HOLE;
    while (count == OV_HOLE) count = ov_read_float(&vorbis_, &planes, wanted, &link);
    if (count <= 0 || link != 0) return 0;
    for (int channel = 0; channel < channels; ++channel) {
      for (long frame = 0; frame < count; ++frame) samples[frame * channels + channel] = planes[channel][frame];
    }
    reorder_vorbis_channels(samples.first(count * channels), channels);
    return count * channels;
  }

  void seek(std::int64_t frame) override { ov_pcm_seek(&vorbis_, frame); }

 private:
  MemoryFile file_;
  OggVorbis_File vorbis_{};
};

// All of `pages` must belong to one stream.
std::unique_ptr<Codec> open_ogg_stream(std::span<const OggPage> pages) {
  const std::string_view header = pages.front().body;
  MemoryFile file;
  if (header.starts_with(ogg_flac_signature)) {
    // After a short header of their own, the packets are those of a plain FLAC file.
    file.append(header.substr(std::min<std::size_t>(9, header.size())));
    for (const OggPage& page : pages.subspan(1)) file.append(page.body);
    return open_flac(std::move(file));
  }
  for (const OggPage& page : pages) file.append(page.bytes);
  if (header.starts_with(vorbis_signature)) return std::make_unique<VorbisCodec>(std::move(file));
  return open_opus(file.bytes());
}

}  // namespace

std::unique_ptr<Codec> consume_ogg(std::string_view& rest) {
  std::vector<OggPage> sound;
  bool is_past_headers = false;
  bool is_cut = false;
  while (!rest.empty()) {
    const auto page = ogg_page_at(rest);
    is_cut = !page;
    if (!page) {
      rest = {};
      break;
    }
    if (page->begins_stream && is_past_headers) break;
    is_past_headers = !page->begins_stream;
    if (sound.empty() ? begins_sound(*page) : page->serial == sound.front().serial) sound.push_back(*page);
    rest.remove_prefix(std::min(rest.find("OggS", page->bytes.size()), rest.size()));
  }
  if (sound.empty()) throw InputError(is_cut ? "it is cut short" : "this Ogg file holds no Vorbis, Opus or FLAC");
  auto codec = open_ogg_stream(sound);
  if (!sound.back().ends_stream)
    codec->truncation = std::max(codec->truncation, is_cut ? Truncation::certain : Truncation::suspected);
  return codec;
}

void reorder_vorbis_channels(std::span<float> samples, int channels) {
  // Each row, for 5.1, 6.1 and 7.1, holds the position in Vorbis of each of WAV's channels.
  using Order = std::array<int, 8>;
  static constexpr std::array<Order, 3> orders{{{0, 2, 1, 5, 3, 4}, {0, 2, 1, 6, 5, 3, 4}, {0, 2, 1, 7, 5, 6, 3, 4}}};
  if (channels < 6 || channels > 8) return;
  const Order& order = orders.at(channels - 6);
  for (; !samples.empty(); samples = samples.subspan(channels)) {
    std::array<float, 8> frame{};
    std::ranges::copy(samples.first(channels), frame.begin());
    for (int channel = 0; channel < channels; ++channel) samples[channel] = frame[order[channel]];
  }
}

}  // namespace coinop
