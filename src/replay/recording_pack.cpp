// A pack is the line "pack A B", followed by two zstd frames of A and B bytes. The first holds the lines, with each
// frame number replaced by its difference from the one before. The second holds the mouse's moves as varints, one pair
// for each line that has been reduced to the bare word "mouse".
#include "replay/recording_pack.hpp"

#include <fmt/format.h>

#include <array>
#include <cmath>
#include <cstdint>
#include <optional>
#include <utility>

#include "coinop/error.hpp"
#include "core/strings.hpp"
#include "files/codecs.hpp"
#include "input/script.hpp"

namespace coinop {
namespace {

constexpr std::string_view pack_mark = "pack ";
constexpr std::string_view mouse_verb = "mouse";
constexpr float steps_per_pixel = 4;
constexpr float max_coordinate = 1e6F;
constexpr int pack_level = 6;  // zstd's compression level

std::string coordinate_text(std::int64_t steps) {
  return fmt::format("{}", static_cast<float>(steps) / steps_per_pixel);
}

// Returns a coordinate in quarter pixels, but only if that would be written back as the same text.
std::optional<std::int64_t> steps_in(std::string_view word) {
  const auto coordinate = parse_number<float>(word);
  // The comparison is negated so that NaN fails it.
  if (!coordinate || !(std::abs(*coordinate) <= max_coordinate)) return std::nullopt;
  const auto steps = static_cast<std::int64_t>(*coordinate * steps_per_pixel);
  return coordinate_text(steps) == word ? std::optional(steps) : std::nullopt;
}

// Appends a zigzag-encoded varint: seven bits to a byte, lowest first, with the sign as the lowest bit of all.
void put_varint(std::string& bytes, std::int64_t move) {
  auto rest = static_cast<std::uint64_t>(move < 0 ? -2 * move - 1 : 2 * move);
  for (; rest >= 128; rest >>= 7U) bytes += static_cast<char>(rest | 128U);
  bytes += static_cast<char>(rest);
}

std::optional<std::int64_t> take_varint(std::string_view& bytes) {
  std::int64_t zigzag = 0;
  // Four bytes are enough for any move between coordinates within max_coordinate, so a longer varint is damage.
  for (int shift = 0; shift < 28 && !bytes.empty(); shift += 7) {
    const auto byte = static_cast<std::uint8_t>(bytes.front());
    bytes.remove_prefix(1);
    zigzag += std::int64_t{byte % 128} << shift;
    if (byte < 128) return zigzag % 2 == 0 ? zigzag / 2 : -(zigzag + 1) / 2;
  }
  return std::nullopt;
}

class Unpacker {
 public:
  Unpacker(std::string_view bytes, const std::string& file) : unread_(bytes), file_(file) {}

  std::string unpack() {
    while (!unread_.empty()) {
      const std::string_view line = take_token(unread_, "\n");
      if (line.starts_with(pack_mark)) {
        read_pack(line.substr(pack_mark.size()));
      } else {
        text_.append(line).push_back('\n');
      }
    }
    return std::move(text_);
  }

 private:
  void read_pack(std::string_view sizes) {
    const std::string all_lines = read_zstd_frame(take_token(sizes, " "));
    const std::string all_moves = read_zstd_frame(sizes);
    std::string_view moves = all_moves;
    std::uint64_t frame = 0;
    std::array<std::int64_t, 2> mouse{};
    for (std::string_view lines = all_lines; !lines.empty();) {
      const std::string_view line = take_token(lines, "\n");
      std::string_view rest = line;
      const auto gap = parse_number<std::uint64_t>(take_token(rest, " "));
      text_ += gap ? fmt::format("{} {}", frame += *gap, rest) : std::string(line);
      if (gap && rest == mouse_verb) {
        for (std::int64_t& steps : mouse) text_ += " " + coordinate_text(steps += checked(take_varint(moves)));
      }
      text_ += '\n';
      if (text_.size() > Script::max_bytes) refuse_size();
    }
  }

  std::string read_zstd_frame(std::string_view size_text) {
    const std::size_t size = checked(parse_number<std::size_t>(size_text));
    if (size > unread_.size()) refuse_damage();
    const std::string_view frame = unread_.substr(0, size);
    unread_.remove_prefix(size);
    const std::uint64_t full_size = checked(zstd_stated_size(frame));
    if (full_size > bytes_left_) refuse_size();
    bytes_left_ -= full_size;
    Decompressed result = zstd_decompress(frame, full_size);
    if (!result.error.empty() || result.bytes.size() != full_size) refuse_damage();
    return std::move(result.bytes);
  }

  template <class Number>
  Number checked(std::optional<Number> number) const {
    if (!number) refuse_damage();
    return *number;
  }
  [[noreturn]] void refuse_damage() const {
    throw InputError(fmt::format("{}: the recording is damaged: its packed lines cannot be read", file_));
  }
  [[noreturn]] void refuse_size() const {
    throw InputError(fmt::format("{}: larger than {} MiB when unpacked", file_, Script::max_bytes >> 20U));
  }

  std::string_view unread_;
  const std::string& file_;
  std::string text_;
  std::uint64_t bytes_left_ = Script::max_bytes;
};

}  // namespace

std::string pack_lines(std::string_view lines) {
  std::string text;
  std::string moves;
  std::uint64_t last_frame = 0;
  std::array<std::int64_t, 2> mouse{};
  while (!lines.empty()) {
    std::string_view line = take_token(lines, "\n");
    std::string_view rest = line;
    if (const auto frame = parse_number<std::uint64_t>(take_token(rest, " "))) {
      text += fmt::format("{} ", *frame - std::exchange(last_frame, *frame));
      line = rest;
      const bool is_mouse = take_token(rest, " ") == mouse_verb;
      const auto x = steps_in(take_token(rest, " "));
      if (const auto y = steps_in(rest); is_mouse && x && y) {
        put_varint(moves, *x - std::exchange(mouse[0], *x));
        put_varint(moves, *y - std::exchange(mouse[1], *y));
        line = mouse_verb;
      }
    }
    text.append(line).push_back('\n');
  }
  text = zstd_compress(text, pack_level);
  moves = zstd_compress(moves, pack_level);
  return fmt::format("{}{} {}\n{}{}\n", pack_mark, text.size(), moves.size(), text, moves);
}

std::string unpack_recording(std::string_view bytes, const std::string& file) { return Unpacker(bytes, file).unpack(); }

}  // namespace coinop
