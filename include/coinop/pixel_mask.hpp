/// @file
/// Collision by the pixel, for destructible terrain and for shapes with holes. See docs/collision.md.
#pragma once

#include <cstdint>
#include <vector>

#include "coinop/image.hpp"

namespace coinop {

/// One bit for each pixel: solid or empty.
///
/// Areas are in the mask's own pixels. An `offset` is the position of another mask's top-left corner in this one, and
/// is rounded down to whole pixels.
class PixelMask {
 public:
  /// Makes a mask that is all empty or, if `filled`, all solid. Throws unless each side is from 1 to Bitmap::max_side.
  explicit PixelMask(Size size, bool filled = false);
  /// Makes a mask of the bitmap's size, which is solid where the bitmap is at least half opaque.
  explicit PixelMask(const Bitmap& picture);

  /// Returns the width and height, in pixels.
  Size size() const { return size_; }
  /// Returns whether a pixel is solid. A pixel outside the mask is empty.
  bool at(int x, int y) const;
  /// Makes a pixel solid or empty. Does nothing outside the mask.
  void set(int x, int y, bool solid);
  /// Counts the solid pixels.
  int count() const;
  /// Returns a copy of an area, such as one frame of a sprite sheet. Throws for a size that the constructor refuses.
  PixelMask part(const Rect& area) const;

  /// Returns whether any pixel is solid in both masks.
  bool overlaps(const PixelMask& other, Vec2 offset) const;
  /// Returns whether a solid pixel lies at least partly in `area`.
  bool overlaps(const Rect& area) const;
  /// Empties every pixel that a solid pixel of `other` covers.
  void erase(const PixelMask& other, Vec2 offset);
  /// Empties every pixel that lies at least partly in `area`.
  void erase(const Rect& area);

  /// Returns the bitmap made transparent wherever the mask is empty, which includes everywhere outside the mask.
  Bitmap cut_out(Bitmap picture) const;

  /// Compares the sizes and every pixel.
  friend bool operator==(const PixelMask&, const PixelMask&) = default;

 private:
  std::size_t word_at(int x, int y) const;
  std::uint64_t bits_from(int x, int y) const;
  template <class Visit>
  void each_word(const Rect& area, Visit visit) const;

  Size size_;
  int words_in_row_ = 0;
  std::vector<std::uint64_t> words_;
};

}  // namespace coinop
