#pragma once

#include <string>
#include <vector>

#include "love/data/data.hpp"
#include "love/image/pixel_format.hpp"

namespace coinop::love {

// LÖVE's CompressedImageData: the blocks of a DDS file, largest mipmap first.
class CompressedImage final : public Blob {
 public:
  static const Type kind;

  static bool is_one(std::string_view file);
  // Throws if it is not one, or is cut short.
  explicit CompressedImage(std::string_view file);

  const Type& type() const override { return kind; }
  std::span<char> bytes() override { return blocks_; }
  std::shared_ptr<Blob> clone() const override { return std::make_shared<CompressedImage>(*this); }

  struct Level {
    Size size;
    std::size_t offset = 0;  // in its bytes
  };

  TexelFormat format;
  std::vector<Level> levels;

 private:
  std::string blocks_;
};

}  // namespace coinop::love
