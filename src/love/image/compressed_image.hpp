// LÖVE's CompressedImageData: the contents of a DDS file, as an object that Lua can hold.
#pragma once

#include "image/codecs/dds.hpp"
#include "love/data/data.hpp"

namespace coinop::love {

class CompressedImage final : public DataObject, public CompressedTexels {
 public:
  static const Type kind;

  // Throws unless the bytes are a whole DDS file.
  explicit CompressedImage(std::string_view bytes);

  const Type& type() const override { return kind; }
  std::span<char> bytes() override { return blocks; }
  std::shared_ptr<DataObject> clone() const override { return std::make_shared<CompressedImage>(*this); }
};

}  // namespace coinop::love
