#include <array>
#include <cstdio>
// jpeglib.h needs FILE to be declared first, and jerror.h needs jpeglib.h.
#include <jpeglib.h>
// This comment keeps the two in order.
#include <jerror.h>

#include "coinop/error.hpp"
#include "core/unique_c_ptr.hpp"
#include "image/codecs/codecs.hpp"

namespace coinop {
namespace {

[[noreturn]] void throw_jpeg_error(jpeg_common_struct* jpeg) {
  std::array<char, JMSG_LENGTH_MAX> cause{};
  jpeg->err->format_message(jpeg, cause.data());
  throw InputError(cause.data());
}

// When the file ends early, libjpeg only warns, and paints the rest grey. Its other warnings are about harmless
// oddities.
void hear_jpeg_message(jpeg_common_struct* jpeg, int /*level*/) {
  if (jpeg->err->msg_code == JWRN_JPEG_EOF) throw InputError(picture_is_cut_short);
}

// libjpeg has no conversion from inks to light. Adobe's programs store 255 for no ink, and other writers follow them
// wherever they write Adobe's marker.
Color from_cmyk(Color inks, bool is_inverted) {
  const auto light = [is_inverted](int ink) { return static_cast<std::uint8_t>(is_inverted ? ink : 255 - ink); };
  const std::uint8_t shade = light(inks.a);
  return Color{light(inks.r), light(inks.g), light(inks.b), 255} * Color{shade, shade, shade, 255};
}

}  // namespace

Raster decode_jpeg(std::string_view bytes) {
  jpeg_error_mgr errors{};
  jpeg_decompress_struct jpeg{};
  jpeg.err = jpeg_std_error(&errors);
  errors.error_exit = throw_jpeg_error;
  errors.emit_message = hear_jpeg_message;
  const UniqueCPtr<jpeg_decompress_struct, jpeg_destroy_decompress> owner(&jpeg);
  jpeg_create_decompress(&jpeg);
  jpeg_mem_src(&jpeg, reinterpret_cast<const unsigned char*>(bytes.data()), bytes.size());
  jpeg_read_header(&jpeg, TRUE);
  const bool is_cmyk = jpeg.num_components == 4;
  jpeg.out_color_space = is_cmyk ? JCS_CMYK : JCS_EXT_RGBA;
  jpeg_start_decompress(&jpeg);

  const std::size_t width = jpeg.output_width;
  Raster raster{{static_cast<int>(width), static_cast<int>(jpeg.output_height)},
                std::vector<Color>(width * jpeg.output_height)};
  while (jpeg.output_scanline < jpeg.output_height) {
    auto* row = reinterpret_cast<JSAMPLE*>(&raster.pixels[jpeg.output_scanline * width]);
    jpeg_read_scanlines(&jpeg, &row, 1);
  }
  if (is_cmyk) {
    for (Color& pixel : raster.pixels) pixel = from_cmyk(pixel, jpeg.saw_Adobe_marker != FALSE);
  }
  return raster;
}

}  // namespace coinop
