// LÖVE's ByteData, which is a Data that owns plain bytes, and the limit on the size of any Data.
#pragma once

#include <string>

#include "love/data/data.hpp"

namespace coinop::love {

inline constexpr std::size_t max_data_bytes = 512U << 20U;
// Throws if `size` is above the limit.
void require_data_size(std::size_t size);

class ByteData : public DataObject {
 public:
  static const Type kind;

  explicit ByteData(std::string content) : content_(std::move(content)) {}

  const Type& type() const override { return kind; }
  std::span<char> bytes() override { return content_; }
  std::shared_ptr<DataObject> clone() const override { return std::make_shared<ByteData>(*this); }

 private:
  std::string content_;
};

// Returns the bytes to Lua as a ByteData or as a string.
Results push_bytes(const Call& call, Container container, std::string bytes);

}  // namespace coinop::love
