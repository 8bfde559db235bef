#include "love/image/deep_png.hpp"

#include <png.h>

#include "core/bytes.hpp"

namespace coinop::love {
namespace {

// libpng's state, for reading or for writing. Its errors become exceptions.
class Png {
 public:
  enum class Job : std::uint8_t { read, write };

  Png(Job job, std::string failure)
      : failure_(std::move(failure)),
        job_(job),
        state((job == Job::read ? png_create_read_struct : png_create_write_struct)(PNG_LIBPNG_VER_STRING, this, fail,
                                                                                    [](png_struct*, const char*) {})),
        info(png_create_info_struct(state)) {
    if (info == nullptr) throw std::bad_alloc();
  }
  ~Png() {
    job_ == Job::read ? png_destroy_read_struct(&state, &info, nullptr) : png_destroy_write_struct(&state, &info);
  }
  Png(const Png&) = delete;
  Png& operator=(const Png&) = delete;

 private:
  static void fail(png_struct* state, const char* cause) {
    throw Error(static_cast<Png*>(png_get_error_ptr(state))->failure_ + ": " + cause);
  }

  std::string failure_;
  Job job_;

 public:
  png_struct* state;
  png_info* info;
};

png_byte* row_of(ImageData& image, int y) {
  return reinterpret_cast<png_byte*>(&image.bytes()[texel_bytes(image.format, image.size.width, y)]);
}

}  // namespace

bool is_deep_png(std::string_view bytes) { return bytes.starts_with("\x89PNG") && number_at(bytes, {24}) == 16; }

std::shared_ptr<ImageData> decode_deep_png(std::string_view bytes, const std::string& failure) {
  const Png png(Png::Job::read, failure);
  png_set_read_fn(png.state, &bytes, [](png_struct* state, png_byte* to, std::size_t count) {
    auto& rest = *static_cast<std::string_view*>(png_get_io_ptr(state));
    if (count > rest.size()) png_error(state, "the file is cut short");
    rest.remove_prefix(rest.copy(reinterpret_cast<char*>(to), count));
  });
  png_read_info(png.state, png.info);
  png_set_expand(png.state);
  png_set_expand_16(png.state);
  png_set_gray_to_rgb(png.state);
  png_set_add_alpha(png.state, 0xFFFF, PNG_FILLER_AFTER);
  png_set_swap(png.state);
  const int passes = png_set_interlace_handling(png.state);
  png_read_update_info(png.state, png.info);
  const Size size{static_cast<int>(png_get_image_width(png.state, png.info)),
                  static_cast<int>(png_get_image_height(png.state, png.info))};
  auto image = std::make_shared<ImageData>(size, TexelFormat::rgba16);
  for (int pass = 0; pass < passes; ++pass) {
    for (int y = 0; y < size.height; ++y) png_read_row(png.state, row_of(*image, y), nullptr);
  }
  return image;
}

std::string deep_png_bytes(ImageData& image) {
  const Png png(Png::Job::write, "Could not encode the PNG");
  std::string bytes;
  const auto append = [](png_struct* state, png_byte* from, std::size_t count) {
    static_cast<std::string*>(png_get_io_ptr(state))->append(reinterpret_cast<const char*>(from), count);
  };
  png_set_write_fn(png.state, &bytes, append, [](png_struct*) {});
  png_set_IHDR(png.state, png.info, image.size.width, image.size.height, 16, PNG_COLOR_TYPE_RGBA, PNG_INTERLACE_NONE,
               PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
  png_write_info(png.state, png.info);
  png_set_swap(png.state);
  for (int y = 0; y < image.size.height; ++y) png_write_row(png.state, row_of(image, y));
  png_write_end(png.state, nullptr);
  return bytes;
}

}  // namespace coinop::love
