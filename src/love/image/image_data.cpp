#include "love/image/image_data.hpp"

#include <algorithm>
#include <array>
#include <cstring>

#include "image/codecs/codecs.hpp"
#include "love/filesystem/file_data.hpp"

namespace coinop::love {
namespace {

std::string size_limit() { return fmt::format("an ImageData holds at most {} MiB.", ImageData::max_bytes >> 20U); }

bool exceeds_limit(Size size, TexelFormat format) {
  // A side in a file's header that is too large for an int arrives here negative.
  const std::uint64_t pixels =
      std::uint64_t{static_cast<std::uint32_t>(size.width)} * static_cast<std::uint32_t>(size.height);
  return pixels > ImageData::max_bytes / texel_bytes(format);
}

Size checked_image_size(Size size, TexelFormat format) {
  if (size.width <= 0 || size.height <= 0) throw Error("Invalid image size.");
  if (exceeds_limit(size, format)) fail("Invalid image size: {}", size_limit());
  return size;
}

// Copies one square out of a grid of them. `cell` counts the squares row by row.
std::shared_ptr<ImageData> square_of(const ImageData& sheet, int side, int cell) {
  const int columns = sheet.size.width / side;
  auto square = std::make_shared<ImageData>(Size{side, side}, sheet.format);
  square->paste(sheet, {}, {cell % columns * side, cell / columns * side}, square->size);
  return square;
}

}  // namespace

ImageData::ImageData(Size size, TexelFormat format) : Raster(checked_image_size(size, format), format) {}

ImageData::ImageData(const Bitmap& bitmap) : ImageData(bitmap.size()) {
  std::memcpy(texels.data(), bitmap.begin(), texels.size());
}

std::shared_ptr<ImageData> decode_image_data(DataObject& encoded) {
  const auto* file = dynamic_cast<const FileData*>(&encoded);
  const std::string failure =
      "Could not decode " + (file != nullptr ? "file '" + file->name + "'" : "data") + " to ImageData";
  auto raster = decode_image(encoded.view(), failure, Formats::extended, [&](Size size, TexelFormat format) {
    if (exceeds_limit(size, format)) fail("{}: {}", failure, size_limit());
  });
  if (!raster) throw Error(failure + (file != nullptr ? ": unsupported file format" : ": unsupported encoded format"));
  return std::make_shared<ImageData>(std::move(*raster));
}

ImageSlices cube_faces(const ImageData& sheet) {
  struct CubeLayout {
    Size grid;
    std::array<int, 6> faces;  // cells, counted row by row
  };
  static constexpr std::array<CubeLayout, 4> layouts{{{{3, 4}, {4, 10, 1, 7, 3, 5}},
                                                      {{4, 3}, {6, 4, 1, 9, 5, 7}},
                                                      {{1, 6}, {0, 1, 2, 3, 4, 5}},
                                                      {{6, 1}, {0, 1, 2, 3, 4, 5}}}};
  for (const auto& [grid, cells] : layouts) {
    const int side = sheet.size.width / grid.width;
    if (side * grid.width != sheet.size.width || std::int64_t{side} * grid.height != sheet.size.height) continue;
    ImageSlices faces;
    for (const int cell : cells) faces.push_back(square_of(sheet, side, cell));
    return faces;
  }
  throw Error("Unknown cubemap image dimensions!");
}

ImageSlices volume_layers(const ImageData& strip) {
  constexpr int max_layers = 1 << 16;
  const auto [side, length] = std::minmax(strip.size.width, strip.size.height);
  if (length % side != 0 || length / side > max_layers)
    throw Error("Cannot extract volume layers from source ImageData.");
  ImageSlices layers;
  for (int cell = 0; cell < length / side; ++cell) layers.push_back(square_of(strip, side, cell));
  return layers;
}

std::shared_ptr<ImageData> image_data(const Call& call, int index) {
  if (call.test<ImageData>(index) != nullptr) return call.shared<ImageData>(index);
  if (DataObject* data = call.test<DataObject>(index)) return decode_image_data(*data);
  return decode_image_data(*file_data(call, index));
}

}  // namespace coinop::love
