#include "audio/codecs/chunked_file.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "coinop/error.hpp"
#include "core/bytes.hpp"

namespace coinop {
namespace {

constexpr std::size_t chunk_header_bytes = 8;
constexpr std::size_t first_chunk = 12;

}  // namespace

ChunkedFile::ChunkedFile(std::string_view& rest) : bytes_(rest) {
  const std::uint64_t stated = chunk_header_bytes + number(rest, 4, 4);
  // The stated size is often a little wrong, so the file ends there only if another one starts.
  if (stated < rest.size() && rest.substr(stated).starts_with(rest.substr(0, 4))) bytes_ = rest.substr(0, stated);
  rest.remove_prefix(bytes_.size());
}

std::uint64_t ChunkedFile::number(std::string_view from, std::size_t at, std::size_t width) const {
  std::uint64_t value = 0;
  for (std::size_t index = 0; index < width; ++index)
    value = value * 256 + number_at(from, {at + (is_big_endian() ? index : width - 1 - index)});
  return value;
}

FileChunk ChunkedFile::chunk(std::string_view name) const {
  std::size_t at = first_chunk;
  while (at < bytes_.size() && !bytes_.substr(at).starts_with(name))
    at += chunk_header_bytes + (number(bytes_, at + 4, 4) + 1) / 2 * 2;
  // A wrong size or a missing byte of padding in an earlier chunk leads the walk astray.
  if (at >= bytes_.size()) at = bytes_.find(name, first_chunk);
  if (at == std::string_view::npos || at + chunk_header_bytes > bytes_.size())
    throw InputError(fmt::format("it has no \"{}\" chunk", name));
  return {bytes_.substr(at + chunk_header_bytes), number(bytes_, at + 4, 4)};
}

SampleChunk ChunkedFile::samples(const FileChunk& chunk) const {
  constexpr std::uint64_t unknown = 0x7F000000 - 1024;  // most writers to a pipe leave this size or more
  constexpr std::size_t slack = 64;                     // some count the header too, or padding that they leave out
  if (chunk.size == 0) {
    // The others leave 0, as does a recorder that was interrupted. In an empty sound, only other chunks can follow.
    const bool has_name = std::ranges::all_of(chunk.rest.substr(0, 4), [](char c) { return c >= ' ' && c <= '~'; });
    const bool is_empty = has_name && chunk_header_bytes + number(chunk.rest, 4, 4) <= chunk.rest.size();
    return {is_empty ? std::string_view() : chunk.rest};
  }
  const bool is_cut = chunk.size < unknown && chunk.size > chunk.rest.size() + slack;
  return {chunk.body(), is_cut ? Truncation::certain : Truncation::none};
}

}  // namespace coinop
