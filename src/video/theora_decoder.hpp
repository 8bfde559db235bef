// Decodes the pictures of a TheoraFile in any order. A picture's samples do not depend on which were decoded before it.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "video/theora_file.hpp"

struct th_dec_ctx;

namespace coinop {

class TheoraDecoder : NonCopyable {
 public:
  // This allocates nothing until a picture is wanted.
  explicit TheoraDecoder(std::shared_ptr<const TheoraFile> file) : file_(std::move(file)) {}
  ~TheoraDecoder();

  // Decodes onwards from the present frame, or else from the key frame before `frame` if that is less work.
  void go_to(std::int64_t frame);
  // Returns one plane of the present frame, row by row from the top, with the size that TheoraFile gives. The result is
  // valid until the next call. It is black before the first picture, and where a key frame cannot be decoded.
  const std::vector<std::uint8_t>& plane(int index);

 private:
  void decode(std::size_t index);

  std::shared_ptr<const TheoraFile> file_;
  th_dec_ctx* context_ = nullptr;
  std::optional<std::size_t> last_packet_;
  bool has_picture_ = false;
  std::vector<std::uint8_t> samples_;
};

}  // namespace coinop
