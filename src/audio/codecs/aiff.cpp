// AIFF files, and AIFF-C, which adds the name of an encoding. The "COMM" chunk says how the samples in the "SSND" chunk
// are stored.
#include <fmt/format.h>

#include <algorithm>

#include "audio/codecs/chunked_file.hpp"
#include "audio/codecs/sample_format.hpp"
#include "core/strings.hpp"

namespace coinop {
namespace {

// The rate is a float of 80 bits: a sign and an exponent in two bytes, and then a mantissa with its leading 1.
int aiff_rate(const ChunkedFile& file, std::string_view common) {
  constexpr std::uint64_t bias = 16383;
  const std::uint64_t exponent = file.number(common, 8, 2) - bias;
  return exponent < 31 ? static_cast<int>(file.number(common, 10, 4) >> (31 - exponent)) : 0;
}

SampleFormat aiff_sample_format(std::string_view name, int bytes) {
  using enum SampleEncoding;
  const auto is_any = [name](std::initializer_list<std::string_view> names) {
    return std::ranges::find(names, name) != names.end();
  };
  if (is_any({"NONE", "twos", "in24", "in32"})) return {signed_integer, bytes, true};
  if (is_any({"sowt", "42n1", "23ni"})) return {signed_integer, bytes, false};
  if (is_any({"raw "})) return {unsigned_integer, 1};
  if (is_any({"fl32", "FL32"})) return {floating_point, 4, true};
  if (is_any({"fl64", "FL64"})) return {floating_point, 8, true};
  if (is_any({"alaw", "ALAW"})) return {a_law, 1};
  if (is_any({"ulaw", "ULAW"})) return {mu_law, 1};
  throw UnsupportedSound(
      fmt::format("its samples are in AIFF format {}, which Coinop cannot decode; save it as PCM", quote(name)));
}

}  // namespace

std::unique_ptr<Codec> consume_aiff(std::string_view& rest) {
  constexpr std::size_t basic_bytes = 18;
  constexpr int quicktime_block_bytes = 34;
  const std::string_view type = rest.starts_with("FORM") && rest.size() >= 12 ? rest.substr(8, 4) : "";
  if (type != "AIFF" && type != "AIFC") return nullptr;
  const ChunkedFile file(rest);
  const std::string_view common = file.chunk("COMM").body();
  if (common.size() < basic_bytes) throw InputError("its header is cut short");
  const auto channels = static_cast<int>(file.number(common, 0, 2));
  const auto bytes = static_cast<int>(file.number(common, 6, 2) + 7) / 8;
  const std::string_view name = type == "AIFC" && common.size() > basic_bytes ? common.substr(basic_bytes, 4) : "NONE";
  const int rate = aiff_rate(file, common);

  auto [data, truncation] = file.samples(file.chunk("SSND"));
  // The chunk opens with two numbers, of which the first counts bytes of padding after them.
  data.remove_prefix(std::min<std::uint64_t>(8 + file.number(data, 0, 4), data.size()));
  auto codec = name == "ima4" ? open_adpcm(data, channels, rate, Adpcm::quicktime, quicktime_block_bytes * channels)
                              : open_pcm(data, channels, rate, aiff_sample_format(name, bytes));
  codec->truncation = truncation;
  return codec;
}

}  // namespace coinop
