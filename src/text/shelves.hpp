#pragma once

#include <algorithm>
#include <optional>

#include "coinop/math.hpp"

namespace coinop {

// Finds room for small pictures on a square page, shelf by shelf.
class Shelves {
 public:
  explicit Shelves(int side = 0) : side_(side) {}

  int side() const { return side_; }
  // The picture's corner, or nothing if the page has no room for it.
  std::optional<Size> take(Size size) {
    if (next_.width + size.width > side_) next_ = {0, bottom_};
    if (size.width > side_ || next_.height + size.height > side_) return std::nullopt;
    const Size corner = next_;
    next_.width += size.width;
    bottom_ = std::max(bottom_, corner.height + size.height);
    return corner;
  }

 private:
  int side_;
  Size next_{};
  int bottom_ = 0;
};

}  // namespace coinop
