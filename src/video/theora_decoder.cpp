#include "video/theora_decoder.hpp"

#include <algorithm>
#include <array>

#include "coinop/error.hpp"
#include "video/theora_headers.hpp"

namespace coinop {

TheoraDecoder::~TheoraDecoder() { th_decode_free(context_); }

void TheoraDecoder::go_to(std::int64_t frame) {
  const auto& packets = file_->packets_;
  const std::size_t end = std::ranges::upper_bound(packets, frame, {}, &TheoraFile::Packet::frame) - packets.begin();
  if (end == 0) {
    last_packet_.reset();
    has_picture_ = false;
    return;
  }
  const std::size_t key = packets[end - 1].key;
  const std::size_t first = last_packet_ && *last_packet_ >= key && *last_packet_ < end ? *last_packet_ + 1 : key;
  for (std::size_t index = first; index < end; ++index) decode(index);
}

void TheoraDecoder::decode(std::size_t index) {
  if (context_ == nullptr) context_ = th_decode_alloc(&file_->headers_->info, file_->headers_->setup);
  if (context_ == nullptr) throw Error("there is not enough memory to decode a video");
  const TheoraFile::Packet& packet = file_->packets_[index];
  last_packet_ = index;
  // After a broken key frame, the decoder still holds whichever picture it had before.
  if (index != packet.key && !has_picture_) return;
  ogg_packet given{};
  // libtheora only reads the bytes.
  given.packet = reinterpret_cast<unsigned char*>(const_cast<char*>(&file_->data_[packet.offset]));
  given.bytes = static_cast<long>(packet.size);
  has_picture_ = th_decode_packetin(context_, &given, nullptr) >= 0;
}

const std::vector<std::uint8_t>& TheoraDecoder::plane(int index) {
  constexpr std::array<std::uint8_t, video_planes> black{16, 128, 128};
  const auto& [left, top, size] = file_->areas_.at(index);
  samples_.resize(static_cast<std::size_t>(size.width) * size.height);
  if (!has_picture_) {
    std::ranges::fill(samples_, black.at(index));
    return samples_;
  }
  std::array<th_img_plane, video_planes> planes{};
  th_decode_ycbcr_out(context_, planes.data());
  const th_img_plane& coded = planes.at(index);
  for (std::ptrdiff_t row = 0; row < size.height; ++row)
    std::copy_n(coded.data + (top + row) * coded.stride + left, size.width, samples_.begin() + row * size.width);
  return samples_;
}

}  // namespace coinop
