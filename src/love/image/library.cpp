// The functions of love.image, and the methods of ImageData.
#include <algorithm>

#include "image/codecs/codecs.hpp"
#include "love/filesystem/file_data.hpp"
#include "love/image/compressed_image.hpp"
#include "love/image/image_data.hpp"
#include "love/libraries.hpp"

namespace coinop::love {
namespace {

std::shared_ptr<DataObject> encoded_image(const Call& call) {
  if (call.test<DataObject>(1) != nullptr) return call.shared<DataObject>(1);
  return file_data(call, 1);
}

std::shared_ptr<ImageData> new_image_data(Call& call) {
  if (!call.is_number(1)) return decode_image_data(*encoded_image(call));
  const Size size{call.integer(1), call.integer(2)};
  auto image = std::make_shared<ImageData>(size, call.has(3) ? image_data_format(call.text(3)) : TexelFormat::rgba8);
  if (!call.has(4)) return image;
  DataObject* data = call.test<DataObject>(4);
  const std::string_view raw = data != nullptr ? data->view() : call.text(4);
  if (raw.size() != image->bytes().size())
    throw Error("The size of the raw byte string must match the ImageData's actual size in bytes.");
  raw.copy(image->bytes().data(), raw.size());
  return image;
}

// LÖVE converts a numeric string to a number in most functions, but not in getPixel and setPixel.
double strict_number(const Call& call, int index, const char* what, const char* method) {
  if (lua_type(call.state, index) == LUA_TNUMBER) return lua_tonumber(call.state, index);
  fail("bad {} to ImageData:{} (expected number)", what, method);
}

Size read_pixel_position(const Call& call, const ImageData& image, const char* method) {
  const double x = strict_number(call, 2, "argument #1", method);
  const double y = strict_number(call, 3, "argument #2", method);
  if (x >= 0 && y >= 0 && x < image.size.width && y < image.size.height)
    return {static_cast<int>(x), static_cast<int>(y)};
  fail("Attempt to {:.3} out-of-range pixel!", method);
}

Channels get_image_pixel(Call& call, const ImageData& image) {
  const auto [x, y] = read_pixel_position(call, image, "getPixel");
  return image.pixel(x, y);
}

void set_image_pixel(Call& call, ImageData& image) {
  static constexpr std::array descriptions{"red color component argument", "green color component argument",
                                           "blue color component argument", "alpha color component argument"};
  const auto [x, y] = read_pixel_position(call, image, "setPixel");
  const bool is_table = call.is_table(4);
  Channels channels{0, 0, 0, 1};
  for (int at = 0; at < 4; ++at) {
    const int index = is_table ? call.item(4, at + 1) : 4 + at;
    if (at < channel_count(image.format) && (at < 3 || call.has(index)))
      channels[at] = strict_number(call, index, descriptions[at], "setPixel");
  }
  image.set_pixel(x, y, channels);
}

void paste_image(Call& call, ImageData& image, const ImageData& source, int x, int y) {
  image.paste(source, {x, y}, {call.integer(5, 0), call.integer(6, 0)},
              {call.integer(7, source.size.width), call.integer(8, source.size.height)});
}

std::string encoded_bytes(ImageData& image, std::string_view file_format) {
  const bool is_8_bit = image.format == TexelFormat::rgba8;
  if (file_format == "png" && (is_8_bit || image.format == TexelFormat::rgba16))
    return encode_png(image.size, is_8_bit ? 8 : 16, std::as_bytes(image.bytes()));
  if (is_8_bit) return encode_tga(image);
  fail("No suitable image encoder for {} format.", name_of(image.format));
}

std::shared_ptr<FileData> encode_image(Call& call, ImageData& image) {
  const std::string_view file_format = call.choice(2, {"encoded image format", "tga png"}) == 0 ? "tga" : "png";
  std::string bytes = encoded_bytes(image, file_format);
  const std::string name = call.has(3) ? std::string(call.text(3)) : "Image." + std::string(file_format);
  if (call.has(3)) write_save(call.game, name, bytes);
  return std::make_shared<FileData>(name, std::move(bytes));
}

// Keeps an image's pixels alive while mapPixel has their address, even if the game's callback releases the image.
struct PixelPin final : Object {
  static const Type kind;

  explicit PixelPin(std::shared_ptr<ImageData> image) : image(std::move(image)) {}
  const Type& type() const override { return kind; }

  const std::shared_ptr<ImageData> image;
};

const Type PixelPin::kind{"PixelPin", &Object::kind, nullptr};

Results pin_pixels(Call& call, const std::shared_ptr<ImageData>& image) {
  void* const pixels = image->bytes().data();
  return call.push(std::make_shared<PixelPin>(image), image->size.width, image->size.height, image->format, pixels);
}

Functions image_data_methods() {
  return {
      {"getWidth", [](const ImageData& image) { return image.size.width; }},
      {"getHeight", [](const ImageData& image) { return image.size.height; }},
      {"getDimensions", [](const ImageData& image) { return std::pair(image.size.width, image.size.height); }},
      {"getFormat", [](const ImageData& image) { return image.format; }},
      {"getPixel", get_image_pixel},
      {"setPixel", set_image_pixel},
      {"paste", paste_image},
      {"encode", encode_image},
  };
}

}  // namespace

const Type ImageData::kind{"ImageData", &DataObject::kind, image_data_methods};

Library image_library() {
  return {"image",
          {
              {"newImageData", new_image_data},
              {"newCubeFaces", [](Call& call, const ImageData& sheet) { return call.push_each(cube_faces(sheet)); }},
              {"newCompressedData",
               [](Call& call) { return std::make_shared<CompressedImage>(encoded_image(call)->view()); }},
              {"isCompressed", [](Call& call) { return dds_format(encoded_image(call)->view()).has_value(); }},
              {"_pin_pixels", pin_pixels},
          },
          {&ImageData::kind, &CompressedImage::kind}};
}

}  // namespace coinop::love
