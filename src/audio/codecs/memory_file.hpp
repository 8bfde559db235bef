// A seekable file in memory, for codec libraries that read through callbacks. It is made of pieces of a larger buffer,
// such as the pages of one Ogg stream. The pieces must outlive it, and are copied only if there are gaps between them.
#pragma once

#include <algorithm>
#include <cstdint>
#include <cstdio>
#include <string>
#include <string_view>

namespace coinop {

class MemoryFile {
 public:
  MemoryFile() = default;
  explicit MemoryFile(std::string_view bytes) : view_(bytes) {}

  void append(std::string_view piece) {
    if (view_.empty()) {
      view_ = piece;
    } else if (copy_.empty() && view_.end() == piece.begin()) {
      view_ = {view_.begin(), piece.end()};
    } else {
      if (copy_.empty()) copy_ = view_;
      copy_ += piece;
    }
  }

  std::string_view bytes() const { return copy_.empty() ? view_ : copy_; }
  std::int64_t size() const { return std::ssize(bytes()); }
  std::int64_t position() const { return position_; }

  // Returns how many bytes it copied.
  std::size_t read(void* out, std::size_t count) {
    const std::size_t copied = bytes().copy(static_cast<char*>(out), count, position_);
    position_ += static_cast<std::int64_t>(copied);
    return copied;
  }

  // Works like lseek, but clamps the position to the file.
  std::int64_t seek(std::int64_t offset, int whence = SEEK_SET) {
    const std::int64_t origin = whence == SEEK_CUR ? position_ : whence == SEEK_END ? size() : 0;
    return position_ = origin + std::clamp(offset, -origin, size() - origin);
  }

 private:
  std::string_view view_;
  std::string copy_;
  std::int64_t position_ = 0;
};

}  // namespace coinop
