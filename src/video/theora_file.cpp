// A frame's number comes from the granule position of the page that it ends in, and not from counting packets. That
// keeps the pictures in time with the sound after a lost page, and where an encoder has left out repeated frames.
#include "video/theora_file.hpp"

#include <fmt/format.h>
#include <ogg/ogg.h>

#include <algorithm>
#include <cstring>
#include <new>
#include <optional>

#include "coinop/error.hpp"
#include "core/hash.hpp"
#include "video/theora_headers.hpp"

namespace coinop {
namespace {

// Far beyond any real video, and small enough to be exact as a double.
constexpr std::int64_t max_frame_number = std::int64_t{1} << 40U;

std::string_view chars_of(const unsigned char* bytes, long size) {
  return {reinterpret_cast<const char*>(bytes), static_cast<std::size_t>(size)};
}

}  // namespace

class TheoraFile::Reader : NonCopyable {
 public:
  explicit Reader(TheoraFile& file) : file_(file), headers_(*file.headers_) { ogg_sync_init(&sync_); }
  ~Reader() {
    ogg_stream_clear(&stream_);
    ogg_sync_clear(&sync_);
  }

  void read(std::string_view bytes) {
    bool is_past_first_pages = false;
    for (ogg_page page{}; take_page(bytes, page);) {
      // Of several files that were joined, only the first plays.
      if (ogg_page_bos(&page) != 0 && is_past_first_pages) break;
      is_past_first_pages = ogg_page_bos(&page) == 0;
      read_page(page);
    }
    if (!has_stream_) throw InputError("video is not theora");
    if (file_.packets_.empty()) throw InputError("it is cut short or damaged before its first picture");
    if (!has_ended_) file_.is_damaged_ = true;
  }

 private:
  // libogg skips whatever is not a whole page with the right checksum.
  bool take_page(std::string_view& rest, ogg_page& page) {
    constexpr std::size_t block_size = 1U << 16U;
    for (int result = 0; (result = ogg_sync_pageout(&sync_, &page)) != 1;) {
      if (result < 0) continue;
      if (rest.empty()) return false;
      const std::string_view block = rest.substr(0, block_size);
      char* buffer = ogg_sync_buffer(&sync_, static_cast<long>(block.size()));
      if (buffer == nullptr) throw std::bad_alloc();
      std::memcpy(buffer, block.data(), block.size());
      ogg_sync_wrote(&sync_, static_cast<long>(block.size()));
      rest.remove_prefix(block.size());
    }
    return true;
  }

  void read_page(ogg_page& page) {
    const std::string_view body = chars_of(page.body, page.body_len);
    if (!has_stream_ && ogg_page_bos(&page) != 0 && body.starts_with("\x80theora"))
      has_stream_ = ogg_stream_init(&stream_, ogg_page_serialno(&page)) == 0;
    if (!has_stream_ || ogg_page_serialno(&page) != stream_.serialno) {
      file_.sound_.append(chars_of(page.header, page.header_len)).append(body);
      return;
    }
    ogg_stream_pagein(&stream_, &page);
    has_ended_ = has_ended_ || ogg_page_eos(&page) != 0;
    // Their bytes stay in libogg's buffer until the next page goes in.
    std::vector<ogg_packet> pictures;
    ogg_packet packet{};
    for (int result = 0; (result = ogg_stream_packetout(&stream_, &packet)) != 0;) {
      if (result < 0) {
        file_.is_damaged_ = needs_key_frame_ = true;
      } else if (headers_.setup == nullptr) {
        read_header(packet);
      } else if (th_packet_isheader(&packet) == 0) {
        pictures.push_back(packet);
      }
    }
    if (pictures.empty()) return;
    if (const std::int64_t granule = ogg_page_granulepos(&page); granule >= 0)
      skip_to(frames_until(granule) - std::ssize(pictures));
    for (ogg_packet& picture : pictures) add_picture(picture);
  }

  void read_header(ogg_packet& packet) {
    if (th_decode_headerin(&headers_.info, &headers_.comment, &headers_.setup, &packet) <= 0)
      throw InputError("its Theora headers cannot be read");
    const th_info& info = headers_.info;
    if (info.pic_width == 0 || info.pic_height == 0) throw InputError("its picture is empty");
    if (std::max(info.frame_width, info.frame_height) > max_side || info.frame_width * info.frame_height > max_pixels) {
      throw InputError(fmt::format("it is {} by {} pixels, and the limit is {} a side and {} in all", info.frame_width,
                                   info.frame_height, max_side, max_pixels));
    }
  }

  // A granule position holds the number of the last key frame, and the frames since then. Streams older than version
  // 3.2.1 count from 0 and not from 1, but only differences matter here.
  std::int64_t frames_until(std::int64_t granule) const {
    const int shift = headers_.info.keyframe_granule_shift;
    const std::int64_t key = granule >> shift;
    return std::min(key + (granule - (key << shift)), max_frame_number);
  }

  // A file that was cut from a longer stream starts at a later number, which then counts as 0.
  void skip_to(std::int64_t number) {
    if (!first_number_) first_number_ = file_.is_damaged_ ? 0 : number - file_.frames_;
    file_.frames_ = std::max(file_.frames_, number - *first_number_);
  }

  void add_picture(ogg_packet& packet) {
    const std::int64_t frame = file_.frames_++;
    std::vector<Packet>& packets = file_.packets_;
    const bool is_key = th_packet_iskeyframe(&packet) == 1;
    if (packet.bytes == 0 || (needs_key_frame_ && !is_key)) return;
    needs_key_frame_ = false;
    const std::string_view bytes = chars_of(packet.packet, packet.bytes);
    const std::size_t key = is_key ? packets.size() : packets.back().key;
    packets.push_back({.frame = frame, .offset = file_.data_.size(), .size = bytes.size(), .key = key});
    file_.data_.append(bytes);
    file_.hash_ = Hash().add(file_.hash_, frame, bytes).value();
  }

  TheoraFile& file_;
  Headers& headers_;
  ogg_sync_state sync_{};
  ogg_stream_state stream_{};
  std::optional<std::int64_t> first_number_;
  bool has_stream_ = false;
  bool has_ended_ = false;
  bool needs_key_frame_ = true;
};

TheoraFile::TheoraFile(std::string_view bytes) : headers_(std::make_unique<Headers>()) {
  Reader(*this).read(bytes);
  const th_info& info = headers_->info;
  for (int plane = 0; plane < video_planes; ++plane) {
    const int across = plane > 0 && info.pixel_fmt != TH_PF_444 ? 2 : 1;
    const int down = plane > 0 && info.pixel_fmt == TH_PF_420 ? 2 : 1;
    // A sample of colour is kept if any of its pixels is shown.
    const int left = static_cast<int>(info.pic_x) / across;
    const int top = static_cast<int>(info.pic_y) / down;
    const int right = (static_cast<int>(info.pic_x + info.pic_width) + across - 1) / across;
    const int bottom = (static_cast<int>(info.pic_y + info.pic_height) + down - 1) / down;
    areas_.push_back({.left = left, .top = top, .size = {right - left, bottom - top}});
    hash_ = Hash().add(hash_, areas_.back()).value();
  }
}

TheoraFile::~TheoraFile() = default;

std::int64_t TheoraFile::frame_at(double seconds) const {
  // A time such as 6/60 s must reach its frame in spite of rounding.
  constexpr double margin = 1e-6;
  const double frame = seconds * headers_->info.fps_numerator / headers_->info.fps_denominator + margin;
  return frame > 0 ? static_cast<std::int64_t>(std::min(frame, static_cast<double>(frames_))) : 0;
}

}  // namespace coinop
