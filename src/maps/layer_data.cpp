#include "maps/layer_data.hpp"

#include <fmt/format.h>

#include "core/bytes.hpp"
#include "core/strings.hpp"
#include "files/codecs.hpp"
#include "maps/fields.hpp"

namespace coinop {
namespace {

constexpr std::string_view blanks = " \t\r\n";

std::vector<std::uint32_t> from_csv(const Data& data) {
  const std::string_view text = data.text();
  std::vector<std::uint32_t> gids;
  for (std::size_t at = text.find_first_not_of(blanks); at < text.size(); at = text.find_first_not_of(blanks, at)) {
    const std::size_t end = std::min(text.size(), text.find(',', at));
    std::string_view word = text.substr(at, end - at);
    word = word.substr(0, word.find_last_not_of(blanks) + 1);
    const auto gid = parse_number<std::uint32_t>(word);
    if (!gid) {
      const auto line = data.line() + static_cast<int>(std::ranges::count(text.substr(0, at), '\n'));
      Data()
          .located(data, fmt::format("[{}]", gids.size()), line)
          .fail(fmt::format("must be a tile's id, not {}", quote(word)));
    }
    gids.push_back(*gid);
    at = end + 1;
  }
  return gids;
}

std::vector<std::uint32_t> from_binary(const Data& layer, const Data& data, std::size_t count) {
  auto [bytes, stray] = from_base64(data.text());
  if (stray) data.fail(fmt::format("is not base64: it holds {}", quote({&*stray, 1})));
  if (!text_of(layer, "compression").empty()) {
    const bool is_zstd = layer["compression"].choice({"zlib", "gzip", "zstd"}) == 2;
    Decompressed result =
        is_zstd ? zstd_decompress(bytes, 4 * count) : deflate_decompress(bytes, DeflateWrapper::zlib, 4 * count);
    if (result.bytes.size() > 4 * count) data.fail(fmt::format("must hold {} cells, but holds more", count));
    if (!result.error.empty()) data.fail(fmt::format("cannot be decompressed: {}", result.error));
    bytes = std::move(result.bytes);
  }
  if (bytes.size() % 4 != 0) data.fail(fmt::format("must hold {} bytes, four a cell, not {}", 4 * count, bytes.size()));
  std::vector<std::uint32_t> gids;
  gids.reserve(bytes.size() / 4);
  for (std::size_t at = 0; at < bytes.size(); at += 4) gids.push_back(number_at(bytes, {at + 3, at + 2, at + 1, at}));
  return gids;
}

}  // namespace

std::vector<std::uint32_t> decode_gids(const Data& layer, const Data& data, std::size_t count) {
  std::vector<std::uint32_t> gids;
  if (choice_of(layer, "encoding", {"csv", "base64"}) == 1) {
    gids = from_binary(layer, data, count);
  } else if (data.kind() == Data::Kind::text) {
    gids = from_csv(data);
  } else {
    for (const Data& item : data.items()) gids.push_back(gid_of(item));
  }
  if (gids.size() != count) data.fail(fmt::format("must hold {} cells, not {}", count, gids.size()));
  return gids;
}

}  // namespace coinop
