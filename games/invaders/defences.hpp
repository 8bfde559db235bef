// What wears away by the pixel: the four shields, and the line of the ground.
#pragma once

#include <coinop/pixel_mask.hpp>

#include <algorithm>
#include <array>
#include <span>

#include "invaders/layout.hpp"

namespace invaders {

class Defences {
 public:
  static constexpr float shield_top = top_at(48, 16);
  static constexpr float ground_top = top_at(16, 1);

  struct Piece {
    Vec2 corner;
    coinop::PixelMask pixels;
  };

  explicit Defences(const coinop::PixelMask& shield)
      : pieces_{{{{32, shield_top}, shield},
                 {{77, shield_top}, shield},
                 {{122, shield_top}, shield},
                 {{167, shield_top}, shield},
                 {{0, ground_top}, whole_ground()}}} {}

  bool block(const Rect& area) const {
    return std::ranges::any_of(pieces_, [&](const Piece& at) { return at.pixels.overlaps(area.moved(-at.corner)); });
  }
  bool block(const coinop::PixelMask& shape, Vec2 corner) const {
    return std::ranges::any_of(pieces_, [&](const Piece& at) { return at.pixels.overlaps(shape, corner - at.corner); });
  }
  void erase(const Rect& area) {
    for (Piece& piece : pieces_) piece.pixels.erase(area.moved(-piece.corner));
  }
  void erase(const coinop::PixelMask& shape, Vec2 corner) {
    for (Piece& piece : pieces_) piece.pixels.erase(shape, corner - piece.corner);
  }
  void mend_ground() { pieces_.back().pixels = whole_ground(); }

  // The shields from left to right, then the ground.
  std::span<const Piece> pieces() const { return pieces_; }

 private:
  static coinop::PixelMask whole_ground() { return coinop::PixelMask({field_size.width, 1}, true); }

  std::array<Piece, 5> pieces_;
};

}  // namespace invaders
