// Opus in Ogg, as RFC 7845 describes it, through libogg and libopus. Opening takes the packets out of their pages and
// notes when each one starts, so that a seek is a binary search. Opus counts time at 48 kHz, whatever the sound's rate.
#include <ogg/ogg.h>
#include <opus_multistream.h>

#include <array>

#include "audio/codecs/block_codec.hpp"
#include "core/bytes.hpp"
#include "core/unique_c_ptr.hpp"

namespace coinop {
namespace {

constexpr int opus_clock = 48000;

// Calls `use` with each packet of a stream. Damaged pages are left out.
void for_each_ogg_packet(std::string_view pages, const auto& use) {
  ogg_sync_state sync{};
  ogg_stream_state stream{};
  ogg_sync_init(&sync);
  ogg_stream_init(&stream, number_at(pages, {17, 16, 15, 14}));
  const UniqueCPtr<ogg_sync_state, ogg_sync_clear> clears_sync(&sync);
  const UniqueCPtr<ogg_stream_state, ogg_stream_clear> clears_stream(&stream);
  constexpr long step = 1 << 16;
  while (!pages.empty()) {
    char* buffer = ogg_sync_buffer(&sync, step);
    if (buffer == nullptr) throw std::bad_alloc();
    const std::size_t count = pages.copy(buffer, step);
    pages.remove_prefix(count);
    ogg_sync_wrote(&sync, static_cast<long>(count));
    ogg_page page{};
    // Both of these calls return -1 after a gap, and 0 when they need more.
    while (const int has_page = ogg_sync_pageout(&sync, &page)) {
      if (has_page > 0) ogg_stream_pagein(&stream, &page);
      ogg_packet packet{};
      while (const int has_packet = ogg_stream_packetout(&stream, &packet)) {
        if (has_packet > 0) use(packet);
      }
    }
  }
}

class OpusCodec final : public BlockCodec {
 public:
  explicit OpusCodec(std::string_view pages) {
    bytes_.reserve(pages.size());
    for_each_ogg_packet(pages, [this](const ogg_packet& packet) { add(packet); });
    if (!decoder_) throw InputError("its Opus headers cannot be read");
    frames = std::max<std::int64_t>(last_granule_ - first_granule_ - pre_skip_, 0) / ticks_per_frame();
    seek(0);
  }

 private:
  struct Packet {
    std::size_t offset = 0;  // into bytes_
    int size = 0;
    std::int64_t start = 0;
  };

  int ticks_per_frame() const { return opus_clock / rate; }

  void add(const ogg_packet& packet) {
    const std::string_view bytes(reinterpret_cast<const char*>(packet.packet), packet.bytes);
    if (!decoder_) return start(bytes);
    if (bytes.starts_with("OpusTags")) return;
    const auto size = static_cast<int>(bytes.size());
    if (const int ticks = opus_packet_get_nb_samples(packet.packet, size, opus_clock); ticks > 0) {
      packets_.push_back({bytes_.size(), size, ticks_});
      bytes_.insert(bytes_.end(), packet.packet, packet.packet + size);
      ticks_ += ticks;
    }
    // The last packet of a page has a granule position, which is the time at its end. A recording of a broadcast does
    // not start at 0, and the last page stops the sound within its last packet.
    if (packet.granulepos <= 0) return;
    if (last_granule_ == 0) first_granule_ = std::max<std::int64_t>(packet.granulepos - ticks_, 0);
    last_granule_ = packet.granulepos;
  }

  void start(std::string_view header) {
    constexpr std::size_t mapping_table = 21;
    channels = number_at(header, {9});
    pre_skip_ = number_at(header, {11, 10});
    // Opus decodes at any of five rates. This takes the lowest that loses nothing of the sound that was encoded.
    const int original_rate = number_at(header, {15, 14, 13, 12});
    rate = opus_clock;
    for (const int lower : {24000, 16000, 12000, 8000})
      rate = original_rate > 0 && original_rate <= lower ? lower : rate;

    const bool has_table = number_at(header, {18}) != 0;
    std::array<unsigned char, 255> mapping{0, 1};
    for (int channel = 0; has_table && channel < channels; ++channel)
      mapping.at(channel) = static_cast<unsigned char>(number_at(header, {mapping_table + channel}));
    const int streams = has_table ? number_at(header, {19}) : 1;
    const int stereo_streams = has_table ? number_at(header, {20}) : channels - 1;
    if (header.starts_with("OpusHead"))
      decoder_.reset(opus_multistream_decoder_create(rate, channels, streams, stereo_streams, mapping.data(), nullptr));
    if (!decoder_) throw InputError("its Opus headers cannot be read");
    const opus_int32 gain = static_cast<std::int16_t>(number_at(header, {17, 16}));
    opus_multistream_decoder_ctl(decoder_.get(), OPUS_SET_GAIN(gain));
  }

  bool decode_block(std::vector<float>& block) override {
    if (next_ == packets_.size()) return false;
    const Packet& packet = packets_[next_++];
    const std::int64_t end = next_ < packets_.size() ? packets_[next_].start : ticks_;
    const auto count = static_cast<int>((end - packet.start) / ticks_per_frame());
    block.resize(static_cast<std::size_t>(count) * channels);
    // A packet that cannot be decoded becomes silence, so that the rest keeps its place.
    if (opus_multistream_decode_float(decoder_.get(), &bytes_[packet.offset], packet.size, block.data(), count, 0) < 0)
      std::ranges::fill(block, 0.0F);
    reorder_vorbis_channels(block, channels);
    return true;
  }

  std::int64_t rewind_for(std::int64_t frame) override {
    // The decoder needs at least 80 ms of earlier sound to settle, and comes closer with more.
    constexpr int pre_roll = opus_clock / 5;
    const std::int64_t tick = frame * ticks_per_frame() + pre_skip_;
    const auto after = std::ranges::upper_bound(packets_, tick - pre_roll, {}, &Packet::start);
    next_ = std::max<std::ptrdiff_t>(after - packets_.begin() - 1, 0);
    opus_multistream_decoder_ctl(decoder_.get(), OPUS_RESET_STATE);
    return packets_.empty() ? 0 : (tick - packets_[next_].start) / ticks_per_frame();
  }

  UniqueCPtr<OpusMSDecoder, opus_multistream_decoder_destroy> decoder_;
  std::vector<unsigned char> bytes_;
  std::vector<Packet> packets_;
  std::size_t next_ = 0;
  int pre_skip_ = 0;        // the encoder's delay
  std::int64_t ticks_ = 0;  // the length of all the packets
  std::int64_t first_granule_ = 0;
  std::int64_t last_granule_ = 0;
};

}  // namespace

std::unique_ptr<Codec> open_opus(std::string_view pages) { return std::make_unique<OpusCodec>(pages); }

}  // namespace coinop
