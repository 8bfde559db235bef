#include "love/image/image_data.hpp"

#include <algorithm>
#include <array>
#include <cstring>

#include "core/bytes.hpp"
#include "image/bitmap.hpp"
#include "image/codecs/codecs.hpp"
#include "love/filesystem/file_data.hpp"

namespace coinop::love {
namespace {

std::string size_limit() {
  return "an ImageData holds at most " + std::to_string(ImageData::max_bytes >> 20U) + " MiB.";
}

std::size_t image_bytes(Size size, TexelFormat format) {
  if (size.width <= 0 || size.height <= 0) throw Error("Invalid image size.");
  const std::size_t pixels = static_cast<std::size_t>(size.width) * size.height;
  if (pixels > ImageData::max_bytes / texel_bytes(format)) throw Error("Invalid image size: " + size_limit());
  return pixels * texel_bytes(format);
}

// One axis of a paste.
struct Overlap {
  Overlap(std::int64_t to, int to_size, std::int64_t from, int from_size, std::int64_t extent) {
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

// `place` counts the sheet's squares row by row.
std::shared_ptr<ImageData> square_of(const ImageData& sheet, int side, int place) {
  const int columns = sheet.size.width / side;
  auto square = std::make_shared<ImageData>(Size{side, side}, sheet.format);
  square->paste(sheet, {}, {place % columns * side, place / columns * side}, square->size);
  return square;
}

bool is_16_bit_png(std::string_view bytes) { return bytes.starts_with("\x89PNG") && number_at(bytes, {24}) == 16; }

std::shared_ptr<ImageData> decode_16_bit_png(std::string_view bytes, Size size, const std::string& failure) try {
  auto image = std::make_shared<ImageData>(size, TexelFormat::rgba16);
  decode_png(bytes, 16, std::as_writable_bytes(image->bytes()));
  return image;
} catch (const Error& error) {
  throw Error(failure + ": " + error.what());
}

}  // namespace

ImageData::ImageData(Size size, TexelFormat format) : size(size), format(format), bytes_(image_bytes(size, format)) {}

ImageData::ImageData(const Raster& raster) : ImageData(raster.size) {
  std::memcpy(bytes_.data(), raster.pixels.data(), bytes_.size());
}

ImageData::ImageData(const Bitmap& bitmap) : ImageData(bitmap.size()) {
  std::memcpy(bytes_.data(), bitmap.begin(), bytes_.size());
}

void ImageData::paste(const ImageData& source, Size to, Size from, Size extent) {
  const Overlap across(to.width, size.width, from.width, source.size.width, extent.width);
  const Overlap down(to.height, size.height, from.height, source.size.height, extent.height);
  for (int step = 0; step < down.length; ++step) {
    // Within one image, a row must be read before it is overwritten.
    const int row = down.target > down.source ? down.length - 1 - step : step;
    if (source.format == format) {
      std::memmove(&bytes_[offset(across.target, down.target + row)],
                   &source.bytes_[source.offset(across.source, down.source + row)], offset(across.length, 0));
      continue;
    }
    for (int x = 0; x < across.length; ++x)
      set_pixel(across.target + x, down.target + row, source.pixel(across.source + x, down.source + row));
  }
}

Raster ImageData::raster() const {
  Raster copy{size, std::vector<Color>(static_cast<std::size_t>(size.width) * size.height)};
  std::ranges::copy(bytes_, reinterpret_cast<char*>(copy.pixels.data()));
  return copy;
}

std::shared_ptr<ImageData> decode_image(Blob& encoded) {
  const auto* file = dynamic_cast<const FileData*>(&encoded);
  const std::string failure =
      "Could not decode " + (file != nullptr ? "file '" + file->name + "'" : "data") + " to ImageData";
  const std::string_view bytes = encoded.view();
  auto size = declared_size(bytes);
  if (!size) size = declared_tga_size(bytes);
  if (!size) throw Error(failure + (file != nullptr ? ": unsupported file format" : ": unsupported encoded format"));
  // A side too large for an int comes out negative.
  const std::uint64_t pixels =
      std::uint64_t{static_cast<std::uint32_t>(size->width)} * static_cast<std::uint32_t>(size->height);
  const bool is_deep = is_16_bit_png(bytes);
  if (pixels > ImageData::max_bytes / texel_bytes(is_deep ? TexelFormat::rgba16 : TexelFormat::rgba8))
    throw Error(failure + ": " + size_limit());
  return is_deep ? decode_16_bit_png(bytes, *size, failure)
                 : std::make_shared<ImageData>(decode_raster(bytes, failure));
}

Squares cube_faces(const ImageData& sheet) {
  struct Net {
    Size cells;
    std::array<int, 6> faces;  // cells, counted row by row
  };
  static constexpr std::array<Net, 4> nets{{{{3, 4}, {4, 10, 1, 7, 3, 5}},
                                            {{4, 3}, {6, 4, 1, 9, 5, 7}},
                                            {{1, 6}, {0, 1, 2, 3, 4, 5}},
                                            {{6, 1}, {0, 1, 2, 3, 4, 5}}}};
  for (const auto& [cells, places] : nets) {
    const int side = sheet.size.width / cells.width;
    if (side * cells.width != sheet.size.width || std::int64_t{side} * cells.height != sheet.size.height) continue;
    Squares faces;
    for (const int place : places) faces.push_back(square_of(sheet, side, place));
    return faces;
  }
  throw Error("Unknown cubemap image dimensions!");
}

Squares volume_layers(const ImageData& strip) {
  constexpr int max_layers = 1 << 16;
  const auto [side, reach] = std::minmax(strip.size.width, strip.size.height);
  if (reach % side != 0 || reach / side > max_layers)
    throw Error("Cannot extract volume layers from source ImageData.");
  Squares layers;
  for (int place = 0; place < reach / side; ++place) layers.push_back(square_of(strip, side, place));
  return layers;
}

std::shared_ptr<ImageData> image_data(const Call& call, int index) {
  if (call.test<ImageData>(index) != nullptr) return call.shared<ImageData>(index);
  if (Blob* blob = call.test<Blob>(index)) return decode_image(*blob);
  return decode_image(*file_data(call, index));
}

}  // namespace coinop::love
