#include <array>
#include <cstdio>
#include <cstring>
// jpeglib.h needs FILE to be declared first, and jerror.h needs jpeglib.h.
#include <jpeglib.h>
// This comment stops clang-format from sorting the two.
#include <jerror.h>

#include "core/unique_c_ptr.hpp"
#include "image/codecs/codecs.hpp"

namespace coinop {
namespace {

[[noreturn]] void throw_jpeg_error(jpeg_common_struct* jpeg) {
  std::array<char, JMSG_LENGTH_MAX> cause{};
  jpeg->err->format_message(jpeg, cause.data());
  throw DecodeError(cause.data());
}

// When the file ends early, libjpeg only warns, and paints the rest grey. Its other warnings are harmless.
void on_jpeg_message(jpeg_common_struct* jpeg, int /*level*/) {
  if (jpeg->err->msg_code == JWRN_JPEG_EOF) throw DecodeError(image_is_cut_short);
}

// libjpeg cannot convert CMYK to RGB. A file with Adobe's marker stores its channels inverted, with 255 for no ink.
Color from_cmyk(Color inks, bool is_inverted) {
  const auto light = [is_inverted](int ink) { return static_cast<std::uint8_t>(is_inverted ? ink : 255 - ink); };
  const std::uint8_t key = light(inks.a);
  return Color{light(inks.r), light(inks.g), light(inks.b), 255} * Color{key, key, key, 255};
}

}  // namespace

Raster decode_jpeg(std::string_view bytes, SizeCheck check) {
  jpeg_error_mgr errors{};
  jpeg_decompress_struct jpeg{};
  jpeg.err = jpeg_std_error(&errors);
  errors.error_exit = throw_jpeg_error;
  errors.emit_message = on_jpeg_message;
  const UniqueCPtr<jpeg_decompress_struct, jpeg_destroy_decompress> owner(&jpeg);
  jpeg_create_decompress(&jpeg);
  jpeg_mem_src(&jpeg, reinterpret_cast<const unsigned char*>(bytes.data()), bytes.size());
  jpeg_read_header(&jpeg, TRUE);
  const Size size{static_cast<int>(jpeg.image_width), static_cast<int>(jpeg.image_height)};
  check(size, TexelFormat::rgba8);
  const bool is_cmyk = jpeg.num_components == 4;
  jpeg.out_color_space = is_cmyk ? JCS_CMYK : JCS_EXT_RGBA;
  jpeg_start_decompress(&jpeg);

  Raster raster(size);
  for (int y = 0; y < size.height; ++y) {
    auto* row = reinterpret_cast<JSAMPLE*>(raster.at(0, y));
    jpeg_read_scanlines(&jpeg, &row, 1);
    for (int x = 0; is_cmyk && x < size.width; ++x) {
      const Color color = from_cmyk(raster.color(x, y), jpeg.saw_Adobe_marker != FALSE);
      std::memcpy(raster.at(x, y), &color, sizeof color);
    }
  }
  return raster;
}

}  // namespace coinop
