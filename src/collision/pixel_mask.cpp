// A mask holds one bit for each pixel, packed into 64-bit words with the leftmost pixel in the lowest bit. Each row
// starts a new word, so masks can be compared and erased 64 pixels at a time.
#include "coinop/pixel_mask.hpp"

#include <fmt/format.h>

#include <bit>

#include "coinop/error.hpp"

namespace coinop {
namespace {

constexpr int word_bits = 64;
constexpr std::uint64_t full_word = ~std::uint64_t{0};

int pixel_at(float position) {
  constexpr float far = 4 * Bitmap::max_side;
  return static_cast<int>(position > -far ? std::floor(std::min(position, far)) : -far);
}

Rect placed(Size size, Vec2 offset) { return Rect::at({std::floor(offset.x), std::floor(offset.y)}, size.vec()); }

}  // namespace

PixelMask::PixelMask(Size size, bool filled) : size_(size) {
  if (std::min(size.width, size.height) < 1 || std::max(size.width, size.height) > Bitmap::max_side)
    throw Error(
        fmt::format("a mask's sides are from 1 to {}, not {} by {}", Bitmap::max_side, size.width, size.height));
  words_in_row_ = (size.width + word_bits - 1) / word_bits;
  words_.resize(word_at(0, size.height));
  if (filled)
    each_word(Rect::at({}, size.vec()), [this](int x, int y, std::uint64_t bits) { words_[word_at(x, y)] = bits; });
}

PixelMask::PixelMask(const Bitmap& picture) : PixelMask(picture.size()) {
  for (int y = 0; y < size_.height; ++y) {
    for (int x = 0; x < size_.width; ++x) set(x, y, picture.at(x, y).a >= 128);
  }
}

// Visits each word that `area` overlaps, passing the position of its first pixel and a mask of the bits in the area.
template <class Visit>
void PixelMask::each_word(const Rect& area, Visit visit) const {
  if (area.empty() || std::isnan(area.right()) || std::isnan(area.bottom())) return;
  const int left = std::max(0, pixel_at(area.x));
  const int right = std::min(size_.width, -pixel_at(-area.right()));
  const int bottom = std::min(size_.height, -pixel_at(-area.bottom()));
  for (int y = std::max(0, pixel_at(area.y)); y < bottom && left < right; ++y) {
    for (int x = left - left % word_bits; x < right; x += word_bits)
      visit(x, y, (full_word << std::max(0, left - x)) & (full_word >> std::max(0, x + word_bits - right)));
  }
}

std::size_t PixelMask::word_at(int x, int y) const {
  return static_cast<std::size_t>(y) * words_in_row_ + x / word_bits;
}

// Returns the 64 pixels from (x, y) rightwards. Pixels outside the mask are 0.
std::uint64_t PixelMask::bits_from(int x, int y) const {
  if (y < 0 || y >= size_.height || x <= -word_bits || x >= size_.width) return 0;
  if (x < 0) return words_[word_at(0, y)] << -x;
  const int shift = x % word_bits;
  const bool spills = shift > 0 && x / word_bits + 1 < words_in_row_;
  return words_[word_at(x, y)] >> shift | (spills ? words_[word_at(x, y) + 1] << (word_bits - shift) : 0);
}

bool PixelMask::at(int x, int y) const { return (bits_from(x, y) & 1U) != 0; }

void PixelMask::set(int x, int y, bool solid) {
  if (x < 0 || y < 0 || x >= size_.width || y >= size_.height) return;
  const std::uint64_t bit = std::uint64_t{1} << (x % word_bits);
  std::uint64_t& word = words_[word_at(x, y)];
  word = solid ? word | bit : word & ~bit;
}

int PixelMask::count() const {
  int total = 0;
  for (const std::uint64_t word : words_) total += std::popcount(word);
  return total;
}

PixelMask PixelMask::part(const Rect& area) const {
  PixelMask result({pixel_at(area.width), pixel_at(area.height)});
  result.each_word(Rect::at({}, result.size_.vec()), [&](int x, int y, std::uint64_t bits) {
    result.words_[result.word_at(x, y)] = bits & bits_from(x + pixel_at(area.x), y + pixel_at(area.y));
  });
  return result;
}

bool PixelMask::overlaps(const PixelMask& other, Vec2 offset) const {
  std::uint64_t shared = 0;
  each_word(placed(other.size_, offset), [&](int x, int y, std::uint64_t /*bits*/) {
    shared |= words_[word_at(x, y)] & other.bits_from(x - pixel_at(offset.x), y - pixel_at(offset.y));
  });
  return shared != 0;
}

bool PixelMask::overlaps(const Rect& area) const {
  std::uint64_t shared = 0;
  each_word(area, [&](int x, int y, std::uint64_t bits) { shared |= words_[word_at(x, y)] & bits; });
  return shared != 0;
}

void PixelMask::erase(const PixelMask& other, Vec2 offset) {
  each_word(placed(other.size_, offset), [&](int x, int y, std::uint64_t /*bits*/) {
    words_[word_at(x, y)] &= ~other.bits_from(x - pixel_at(offset.x), y - pixel_at(offset.y));
  });
}

void PixelMask::erase(const Rect& area) {
  each_word(area, [this](int x, int y, std::uint64_t bits) { words_[word_at(x, y)] &= ~bits; });
}

Bitmap PixelMask::cut_out(Bitmap picture) const {
  for (int y = 0; y < picture.size().height; ++y) {
    for (int x = 0; x < picture.size().width; ++x) {
      if (!at(x, y)) picture.at(x, y) = colors::transparent;
    }
  }
  return picture;
}

}  // namespace coinop
