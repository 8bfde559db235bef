#include <png.h>

#include <algorithm>

#include "core/bytes.hpp"
#include "image/codecs/codecs.hpp"
#include "os/non_copyable.hpp"

namespace coinop {
namespace {

// libpng's state, for reading or for writing. Its errors become exceptions, and its warnings are dropped: they are
// about chunks that do not affect the pixels.
class Png : NonCopyable {
 public:
  enum class Mode : std::uint8_t { read, write };

  explicit Png(Mode mode)
      : state((mode == Mode::read ? png_create_read_struct : png_create_write_struct)(
            PNG_LIBPNG_VER_STRING, nullptr, fail, [](png_struct*, const char*) {})),
        info(png_create_info_struct(state)),
        mode_(mode) {
    if (info == nullptr) throw std::bad_alloc();
    // libpng's default limit on a side would refuse a long, thin image that the caller's SizeCheck allows.
    png_set_user_limits(state, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
  }
  ~Png() {
    mode_ == Mode::read ? png_destroy_read_struct(&state, &info, nullptr) : png_destroy_write_struct(&state, &info);
  }

  png_struct* state;
  png_info* info;

 private:
  static void fail(png_struct* /*state*/, const char* cause) { throw DecodeError(cause); }

  Mode mode_;
};

}  // namespace

Raster decode_png(std::string_view bytes, bool keeps_16_bits, SizeCheck check) {
  // libpng rejects a side of 2^31 or more without reporting it. The caller's check gives a clearer message for that.
  const Size stated{number_at(bytes, {16, 17, 18, 19}), number_at(bytes, {20, 21, 22, 23})};
  if (std::min(stated.width, stated.height) < 0) check(stated, TexelFormat::rgba8);

  const Png png(Png::Mode::read);
  png_set_read_fn(png.state, &bytes, [](png_struct* state, png_byte* to, std::size_t count) {
    auto& rest = *static_cast<std::string_view*>(png_get_io_ptr(state));
    if (count > rest.size()) png_error(state, image_is_cut_short);
    rest.remove_prefix(rest.copy(reinterpret_cast<char*>(to), count));
  });
  // With a negative count, this skips every chunk that the pixels do not need.
  png_set_keep_unknown_chunks(png.state, PNG_HANDLE_CHUNK_NEVER, nullptr, -1);
  png_read_info(png.state, png.info);
  const Size size{static_cast<int>(png_get_image_width(png.state, png.info)),
                  static_cast<int>(png_get_image_height(png.state, png.info))};
  const bool is_16_bit = keeps_16_bits && png_get_bit_depth(png.state, png.info) == 16;
  const TexelFormat format = is_16_bit ? TexelFormat::rgba16 : TexelFormat::rgba8;
  check(size, format);

  png_set_expand(png.state);
  (is_16_bit ? png_set_expand_16 : png_set_strip_16)(png.state);
  png_set_gray_to_rgb(png.state);
  png_set_add_alpha(png.state, 0xFFFF, PNG_FILLER_AFTER);
  png_set_swap(png.state);
  const int passes = png_set_interlace_handling(png.state);
  png_read_update_info(png.state, png.info);
  Raster raster(size, format);
  for (int pass = 0; pass < passes; ++pass) {
    for (int y = 0; y < size.height; ++y)
      png_read_row(png.state, reinterpret_cast<png_byte*>(raster.at(0, y)), nullptr);
  }
  return raster;
}

std::string encode_png(Size size, int bits, std::span<const std::byte> pixels) {
  const Png png(Png::Mode::write);
  std::string bytes;
  const auto append = [](png_struct* state, png_byte* from, std::size_t count) {
    static_cast<std::string*>(png_get_io_ptr(state))->append(reinterpret_cast<const char*>(from), count);
  };
  png_set_write_fn(png.state, &bytes, append, [](png_struct*) {});
  png_set_IHDR(png.state, png.info, size.width, size.height, bits, PNG_COLOR_TYPE_RGBA, PNG_INTERLACE_NONE,
               PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
  png_write_info(png.state, png.info);
  png_set_swap(png.state);
  for (std::size_t at = 0; at < pixels.size(); at += pixels.size() / size.height)
    png_write_row(png.state, reinterpret_cast<const png_byte*>(&pixels[at]));
  png_write_end(png.state, nullptr);
  return bytes;
}

}  // namespace coinop
