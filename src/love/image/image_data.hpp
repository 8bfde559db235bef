// Pixels in memory, row by row from the top, with straight alpha.
#pragma once

#include <memory>
#include <vector>

#include "coinop/image.hpp"
#include "image/bitmap.hpp"
#include "love/data/data.hpp"
#include "love/image/pixel_format.hpp"

namespace coinop::love {

class ImageData : public Blob {
 public:
  static const Type kind;
  static constexpr std::size_t max_bytes = std::size_t{512} << 20U;

  // Every byte is zero. Throws for a size that is empty or too large.
  explicit ImageData(Size size, TexelFormat format = TexelFormat::rgba8);
  explicit ImageData(const Raster& raster);
  explicit ImageData(const Bitmap& bitmap);

  const Type& type() const override { return kind; }
  std::span<char> bytes() override { return bytes_; }
  std::shared_ptr<Blob> clone() const override { return std::make_shared<ImageData>(*this); }

  bool contains(int x, int y) const { return x >= 0 && y >= 0 && x < size.width && y < size.height; }
  // These two need a place that it contains.
  Channels pixel(int x, int y) const { return read_pixel(format, &bytes_[offset(x, y)]); }
  void set_pixel(int x, int y, const Channels& channels) { write_pixel(format, &bytes_[offset(x, y)], channels); }
  // Copies what lies within both, converting its format. `source` may be this one.
  void paste(const ImageData& source, Size to, Size from, Size extent);
  // A copy of one in rgba8.
  Raster raster() const;

  const Size size;
  const TexelFormat format;

 private:
  std::size_t offset(int x, int y) const {
    return (static_cast<std::size_t>(y) * size.width + x) * texel_bytes(format);
  }

  std::vector<char> bytes_;
};

// From a PNG, JPEG, BMP or TGA. Throws if it is none of them.
std::shared_ptr<ImageData> decode_image(Blob& encoded);
using Squares = std::vector<std::shared_ptr<ImageData>>;
// Right, left, top, bottom, front and back, from a cross or a strip. Throws for any other shape.
Squares cube_faces(const ImageData& sheet);
// From a row or a column of them. Throws for any other shape.
Squares volume_layers(const ImageData& strip);
// That argument if it is an ImageData, or else decoded from the file's name, the File or the Data that it is.
std::shared_ptr<ImageData> image_data(const Call& call, int index);

}  // namespace coinop::love
