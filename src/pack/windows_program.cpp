#include "pack/windows_program.hpp"

#include <array>

#include "core/strings.hpp"
#include "files/disk.hpp"
#include "files/zip_reader.hpp"
#include "pack/icon.hpp"
#include "pack/little_endian.hpp"
#include "pack/pe_file.hpp"

namespace coinop::pack {
namespace {

constexpr std::uint32_t icon_type = 3;
constexpr std::uint32_t icon_group_type = 14;
constexpr std::uint32_t version_type = 16;
// Windows falls back on this language whatever the user's is.
constexpr std::uint32_t us_english = 0x409;
constexpr std::uint32_t utf16_code_page = 1200;

// A device-independent bitmap: a header, then the colours from the bottom row up, then a mask with a bit for each pixel
// that is fully transparent. The height in the header counts the colours and the mask.
std::string icon_as_dib(const Bitmap& icon) {
  constexpr std::size_t header_size = 40;
  const int side = icon.size().width;
  std::string colours;
  std::string mask;
  for (int y = side - 1; y >= 0; --y) {
    std::string row(round_up(side, 32) / 8, '\0');
    for (int x = 0; x < side; ++x) {
      const Color pixel = icon.at(x, y);
      for (const std::uint8_t channel : {pixel.b, pixel.g, pixel.r, pixel.a}) colours += static_cast<char>(channel);
      if (pixel.a == 0) row[x / 8] = static_cast<char>(row[x / 8] | 0x80 >> x % 8);
    }
    mask += row;
  }
  std::string header;
  append_little_endian(header, header_size, 4);
  append_little_endian(header, side, 4);
  append_little_endian(header, 2 * static_cast<std::size_t>(side), 4);
  append_little_endian(header, 1, 2);   // planes
  append_little_endian(header, 32, 2);  // bits for each pixel
  append_little_endian(header, 0, 4);   // no compression
  append_little_endian(header, colours.size() + mask.size(), 4);
  header.resize(header_size);
  return header + colours + mask;
}

// Each size is a resource of its own, and a group lists them.
void add_icon(PeResources& resources, const Bitmap& image) {
  constexpr std::array sides{16, 20, 24, 32, 40, 48, 64, 256};
  std::string group;
  for (const std::size_t number : {std::size_t{0}, std::size_t{1}, sides.size()})
    append_little_endian(group, number, 2);
  std::uint32_t id = 0;
  for (const int side : sides) {
    const Bitmap icon = scaled_icon(image, side);
    // By convention only the largest size is compressed.
    std::string bytes = side == 256 ? icon.png() : icon_as_dib(icon);
    group.append(2, static_cast<char>(side % 256));  // the width and the height, with 0 for 256
    append_little_endian(group, 0, 2);               // no palette
    append_little_endian(group, 1, 2);               // planes
    append_little_endian(group, 32, 2);              // bits for each pixel
    append_little_endian(group, bytes.size(), 4);
    append_little_endian(group, ++id, 2);
    resources[{icon_type, id, us_english}] = std::move(bytes);
  }
  resources[{icon_group_type, 1U, us_english}] = std::move(group);
}

// The result ends with a zero. `text` must be UTF-8.
std::string wide_string(std::string_view text) {
  // A block's length has 16 bits, so a very long title is cut.
  constexpr std::size_t max_bytes = 512;
  std::string bytes;
  while (!text.empty() && bytes.size() < max_bytes) {
    const char32_t code = take_code_point(text);
    if (code > 0xFFFF) append_little_endian(bytes, 0xD800 + ((code - 0x10000) >> 10U), 2);
    append_little_endian(bytes, code > 0xFFFF ? 0xDC00 + (code & 0x3FFU) : code, 2);
  }
  return bytes.append(2, '\0');
}

// Version information is a tree of blocks. Each has its length, its value's length, whether it is text, a key, the
// value and its children, and the last two start at multiples of four bytes. Text is measured in 16-bit units.
std::string version_block(std::string_view key, bool is_text, std::string_view value,
                          std::initializer_list<std::string> children = {}) {
  std::string block(2, '\0');
  append_little_endian(block, value.size() / (is_text ? 2 : 1), 2);
  append_little_endian(block, is_text ? 1 : 0, 2);
  block += wide_string(key);
  pad_to_multiple(block, 4);
  block += value;
  for (const std::string& child : children) {
    pad_to_multiple(block, 4);
    block += child;
  }
  write_little_endian(block, 0, block.size(), 2);
  return block;
}

std::string version_information(const Identity& identity) {
  constexpr std::uint32_t signature = 0xFEEF04BD;
  constexpr std::uint32_t for_windows_nt = 0x40004;
  constexpr std::uint32_t application = 1;
  // This is VS_FIXEDFILEINFO. A game declares no version, so the four words after the format's own are zero.
  std::string fixed;
  for (const std::uint32_t word :
       {signature, 0x10000U, 0U, 0U, 0U, 0U, 0x3FU, 0U, for_windows_nt, application, 0U, 0U, 0U})
    append_little_endian(fixed, word, 4);
  const auto text = [](std::string_view key, std::string_view value) {
    return version_block(key, true, wide_string(value));
  };
  // A table's key is its language and its code page, in hexadecimal.
  const std::string table =
      version_block("040904B0", true, "",
                    {text("FileDescription", identity.title), text("OriginalFilename", identity.file_name),
                     text("ProductName", identity.title)});
  std::string translation;
  append_little_endian(translation, utf16_code_page << 16U | us_english, 4);
  return version_block("VS_VERSION_INFO", false, fixed,
                       {version_block("StringFileInfo", true, "", {table}),
                        version_block("VarFileInfo", true, "", {version_block("Translation", false, translation)})});
}

}  // namespace

std::string windows_program(const std::string& path, const Identity& identity) {
  const PeFile program(read_file(path, ZipReader::max_bytes), path);
  PeResources resources = program.resources();
  std::erase_if(resources, [](const auto& resource) {
    const auto* type = std::get_if<std::uint32_t>(&resource.first.front());
    return type != nullptr && (*type == icon_type || *type == icon_group_type || *type == version_type);
  });
  add_icon(resources, identity.icon);
  resources[{version_type, 1U, us_english}] = version_information(identity);
  return program.windowed_with(resources);
}

}  // namespace coinop::pack
