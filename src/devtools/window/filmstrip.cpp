#include "devtools/window/filmstrip.hpp"

#include <algorithm>
#include <bit>
#include <cstring>
#include <utility>

#include "files/codecs.hpp"

namespace coinop {
namespace {

std::size_t pixel_count(const Bitmap& picture) { return static_cast<std::size_t>(picture.end() - picture.begin()); }

std::string compressed_pixels(const Bitmap& picture) {
  constexpr int fastest = 1;
  std::string bytes =
      zstd_compress({reinterpret_cast<const char*>(picture.begin()), pixel_count(picture) * sizeof(Color)}, fastest);
  bytes.shrink_to_fit();
  return bytes;
}

void xor_pixels(Bitmap& picture, const Bitmap& key) {
  std::transform(picture.begin(), picture.end(), key.begin(), picture.begin(), [](Color a, Color b) {
    return std::bit_cast<Color>(std::bit_cast<std::uint32_t>(a) ^ std::bit_cast<std::uint32_t>(b));
  });
}

// Looks at a sample of the pixels. The step is prime, so that it does not keep to the same columns.
bool is_mostly_same(const Bitmap& picture, const Bitmap& key) {
  constexpr std::size_t step = 61;
  if (picture.size() != key.size()) return false;
  std::size_t different = 0;
  for (std::size_t at = 0; at < pixel_count(picture); at += step)
    different += picture.begin()[at] == key.begin()[at] ? 0 : 1;
  return different * step * 4 <= pixel_count(picture);
}

Bitmap halved(const Bitmap& picture) {
  Bitmap half({(picture.size().width + 1) / 2, (picture.size().height + 1) / 2});
  for (int y = 0; y < half.size().height; ++y) {
    for (int x = 0; x < half.size().width; ++x) half.at(x, y) = picture.at(2 * x, 2 * y);
  }
  return half;
}

}  // namespace

void Filmstrip::add(std::int64_t frame, Bitmap picture) {
  if (frame != end_) clear();
  if (!pictures_.empty()) pictures_.back().wait();
  if (std::ssize(pictures_) == length) pictures_.pop_front();
  // The future keeps its task for as long as it lives, so the task must give the pixels away.
  auto task = [this, pixels = std::move(picture)]() mutable { return pack(std::move(pixels)); };
  pictures_.push_back(std::async(std::launch::async, std::move(task)).share());
  end_ = frame + 1;
}

void Filmstrip::clear() {
  if (!pictures_.empty()) pictures_.back().wait();
  pictures_.clear();
  credit_ = share_ * saved_shares;
  was_reduced_ = false;
  key_.reset();
  key_pixels_.reset();
}

std::shared_ptr<const Filmstrip::Packed> Filmstrip::pack(Bitmap picture) {
  credit_ = std::min(credit_ + share_, share_ * saved_shares);
  const bool has_key = key_pixels_ && is_mostly_same(picture, *key_pixels_);
  Bitmap stored = picture;
  if (has_key && key_pixels_) xor_pixels(stored, *key_pixels_);
  auto packed = std::make_shared<Packed>(Packed{picture.size(), compressed_pixels(stored), has_key ? key_ : nullptr});
  // Credit that has run out must fill up before it is used again, or sharp and reduced pictures would alternate.
  const bool is_affordable =
      packed->bytes.size() <= (was_reduced_ && credit_ < share_ * saved_shares ? share_ : credit_);
  was_reduced_ = !is_affordable;
  if (!has_key && !was_reduced_) {
    key_ = packed;
    key_pixels_ = picture;
  }
  while (was_reduced_ && packed->bytes.size() > share_ && pixel_count(picture) > 1) {
    picture = halved(picture);
    *packed = {picture.size(), compressed_pixels(picture)};
  }
  credit_ -= std::min(credit_, packed->bytes.size());
  return packed;
}

Bitmap Filmstrip::unpack(const Packed& packed) {
  Bitmap picture(packed.size);
  const std::string bytes = zstd_decompress(packed.bytes, pixel_count(picture) * sizeof(Color)).bytes;
  std::memcpy(static_cast<void*>(picture.begin()), bytes.data(),
              std::min(bytes.size(), pixel_count(picture) * sizeof(Color)));
  if (packed.key) xor_pixels(picture, unpack(*packed.key));
  return picture;
}

Bitmap Filmstrip::at(std::int64_t frame) const {
  return unpack(*pictures_.at(static_cast<std::size_t>(frame - (end_ - std::ssize(pictures_)))).get());
}

std::size_t Filmstrip::bytes() const {
  std::size_t sum = 0;
  for (const Picture& picture : pictures_) sum += picture.get()->bytes.size();
  return sum;
}

}  // namespace coinop
