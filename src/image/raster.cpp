#include "image/raster.hpp"

#include <algorithm>
#include <cstdint>

namespace coinop {
namespace {

// One axis of a paste, clipped to both images. It works in 64 bits so that no arguments can overflow it.
struct ClippedSpan {
  ClippedSpan(std::int64_t to, int to_size, std::int64_t from, int from_size, std::int64_t extent) {
    const auto skipped = std::max<std::int64_t>({0, -to, -from});
    const std::int64_t kept = std::min({extent, to_size - to, from_size - from}) - skipped;
    if (kept <= 0) return;
    target = static_cast<int>(to + skipped);
    source = static_cast<int>(from + skipped);
    length = static_cast<int>(kept);
  }

  int target = 0;
  int source = 0;
  int length = 0;
};

}  // namespace

void Raster::paste(const Raster& source, Size to, Size from, Size extent) {
  const ClippedSpan columns(to.width, size.width, from.width, source.size.width, extent.width);
  const ClippedSpan rows(to.height, size.height, from.height, source.size.height, extent.height);
  for (int step = 0; step < rows.length; ++step) {
    // Within one image, a row must be read before it is overwritten.
    const int row = rows.target > rows.source ? rows.length - 1 - step : step;
    if (source.format == format) {
      std::memmove(at(columns.target, rows.target + row),
                   &source.texels[source.offset(columns.source, rows.source + row)], offset(columns.length, 0));
      continue;
    }
    for (int x = 0; x < columns.length; ++x)
      set_pixel(columns.target + x, rows.target + row, source.pixel(columns.source + x, rows.source + row));
  }
}

}  // namespace coinop
