#include "platform/keys.hpp"

#include <SDL.h>

#include <string_view>

namespace coinop {
namespace {

static_assert(static_cast<int>(Key::right_super) == 128 + SDL_SCANCODE_RGUI, "SDL's scancodes are USB usages");
static_assert(key_places == SDL_NUM_SCANCODES);

constexpr std::string_view us_keys = "abcdefghijklmnopqrstuvwxyz1234567890\r\x1b\b\t -=[]\\#;'`,./";

}  // namespace

Key us_key_at(int place) {
  const auto offset = static_cast<std::size_t>(place - SDL_SCANCODE_A);
  if (offset < us_keys.size()) return static_cast<Key>(us_keys[offset]);
  return place == SDL_SCANCODE_DELETE ? Key::del : static_cast<Key>(128 + place);
}

int us_place_of(Key key) {
  const int code = static_cast<int>(key);
  if (code >= 128) return code - 128;
  if (key == Key::del) return SDL_SCANCODE_DELETE;
  const std::size_t offset = us_keys.find(static_cast<char>(code));
  return offset == std::string_view::npos ? 0 : SDL_SCANCODE_A + static_cast<int>(offset);
}

Key strict_key_of(std::int32_t symbol, int place) {
  const Key label = key_of(symbol, place).value_or(us_key_at(place));
  const auto code = static_cast<std::int32_t>(label);
  if (code >= 128 || symbol < 128) return label;
  const bool can_borrow = SDL_isalnum(code) != 0 && SDL_GetScancodeFromKey(code) == SDL_SCANCODE_UNKNOWN;
  return can_borrow ? label : static_cast<Key>(128 + place);
}

Key key_at(int place) { return strict_key_of(SDL_GetKeyFromScancode(static_cast<SDL_Scancode>(place)), place); }

std::optional<Key> key_of(std::int32_t symbol, int place) {
  if ((symbol & SDLK_SCANCODE_MASK) != 0) return static_cast<Key>(128 + (symbol & ~SDLK_SCANCODE_MASK));
  if (symbol > 0 && symbol < 128) return static_cast<Key>(symbol);
  const Key us_key = us_key_at(place);
  return static_cast<int>(us_key) < 128 ? std::optional(us_key) : std::nullopt;
}

}  // namespace coinop
