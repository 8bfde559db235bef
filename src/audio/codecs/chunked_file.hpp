// WAV and AIFF files are made of chunks, and the whole file is one too. Each starts with a name of four letters and a
// size, and is padded to an even length. Real files often get the sizes wrong, so none of them is trusted.
#pragma once

#include <cstdint>
#include <string_view>

#include "audio/clip.hpp"

namespace coinop {

struct FileChunk {
  std::string_view rest;  // from the end of the chunk's header to the end of the file
  std::uint64_t size = 0;

  std::string_view body() const { return rest.substr(0, size); }
};

struct SampleChunk {
  std::string_view data;
  Truncation truncation = Truncation::none;
};

class ChunkedFile {
 public:
  // Takes the file at the start of `rest`, and removes its bytes from there.
  explicit ChunkedFile(std::string_view& rest);

  bool is_big_endian() const { return bytes_.starts_with("RIFX") || bytes_.starts_with("FORM"); }
  // Reads an unsigned number of `width` bytes, in the file's byte order. Bytes past the end count as zero.
  std::uint64_t number(std::string_view from, std::size_t at, std::size_t width) const;
  // Throws an InputError if there is no such chunk.
  FileChunk chunk(std::string_view name) const;
  // Returns what is really there of the chunk that holds the samples.
  SampleChunk samples(const FileChunk& chunk) const;

 private:
  std::string_view bytes_;
};

}  // namespace coinop
