#include "files/codecs.hpp"

#include <nettle/base64.h>
#include <zlib.h>

#include <algorithm>
#include <cstdint>
#include <new>

#include "core/unique_c_ptr.hpp"

namespace coinop {

Base64 from_base64(std::string_view text) {
  base64_decode_ctx context{};
  base64_decode_init(&context);
  Base64 result;
  for (const char letter : text) {
    std::uint8_t byte = 0;
    const int count = letter == '=' ? 0 : base64_decode_single(&context, &byte, letter);
    if (count == 1) result.bytes += static_cast<char>(byte);
    if (count < 0 && !result.stray) result.stray = letter;
  }
  return result;
}

Inflated inflated(std::string_view packed, std::size_t max_bytes, bool is_bare) {
  constexpr int either_wrapper = 32;
  z_stream stream{};
  stream.next_in = reinterpret_cast<Bytef*>(const_cast<char*>(packed.data()));
  stream.avail_in = packed.size();
  if (inflateInit2(&stream, is_bare ? -MAX_WBITS : MAX_WBITS + either_wrapper) != Z_OK) throw std::bad_alloc();
  const UniqueCPtr<z_stream, inflateEnd> ending(&stream);
  Inflated result;
  int status = Z_OK;
  while (status == Z_OK && stream.total_out <= max_bytes) {
    // The last step is straight to the limit, so that the room is never doubled for one more byte.
    const std::size_t doubled = std::max<std::size_t>(2 * stream.total_out, 1U << 12U);
    result.bytes.resize(doubled >= max_bytes / 2 ? max_bytes + 1 : doubled);
    stream.next_out = reinterpret_cast<Bytef*>(&result.bytes[stream.total_out]);
    stream.avail_out = result.bytes.size() - stream.total_out;
    status = inflate(&stream, Z_NO_FLUSH);
  }
  result.bytes.resize(stream.total_out);
  if (status != Z_STREAM_END) result.fault = stream.msg != nullptr ? stream.msg : "it is cut short";
  return result;
}

}  // namespace coinop
