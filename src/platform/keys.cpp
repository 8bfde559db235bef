#include "platform/keys.hpp"

#include <SDL.h>

#include <string_view>

namespace coinop {
namespace {

static_assert(static_cast<int>(Key::right_super) == 128 + SDL_SCANCODE_RGUI, "SDL's scancodes are USB usages");
static_assert(key_places == SDL_NUM_SCANCODES);

constexpr std::string_view us_keys = "abcdefghijklmnopqrstuvwxyz1234567890\r\x1b\b\t -=[]\\#;'`,./";
// In the order of their places, from the keypad's slash on.
constexpr std::string_view keypad_keys = "/*-+\r1234567890.";

// SDL tells only a key's unshifted label. This knows where the usual layouts put the question mark and the full stop.
std::optional<char> shifted_sign(std::int32_t symbol, int place) {
  constexpr std::u32string_view under_question_mark = U"\u00DF+'*";  // German, Nordic, southern European and Turkish
  if (symbol == '/' || (symbol == ',' && place == SDL_SCANCODE_M)) return '?';
  if (place == SDL_SCANCODE_MINUS && under_question_mark.find(symbol) != std::u32string_view::npos) return '?';
  if (symbol == ';' && place == SDL_SCANCODE_COMMA) return '.';
  return std::nullopt;
}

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

std::optional<char> plain_letter_of(std::int32_t symbol, int place, unsigned modifiers) {
  if ((modifiers & (KMOD_CTRL | KMOD_ALT | KMOD_GUI | KMOD_MODE)) != 0) return std::nullopt;
  const bool is_shifted = (modifiers & KMOD_SHIFT) != 0;
  if (place >= SDL_SCANCODE_KP_DIVIDE && place <= SDL_SCANCODE_KP_PERIOD) {
    const bool types = place < SDL_SCANCODE_KP_ENTER || (place > SDL_SCANCODE_KP_ENTER && (modifiers & KMOD_NUM) != 0);
    return types ? std::optional(keypad_keys[place - SDL_SCANCODE_KP_DIVIDE]) : std::nullopt;
  }
  // Layouts such as the French and the Czech have their digits on Shift.
  if (is_shifted && place >= SDL_SCANCODE_1 && place <= SDL_SCANCODE_0) return static_cast<char>(us_key_at(place));
  const auto code = static_cast<int>(strict_key_of(symbol, place));
  const bool is_capital = is_shifted != ((modifiers & KMOD_CAPS) != 0);
  if (code >= 'a' && code <= 'z') return static_cast<char>(is_capital ? code - 'a' + 'A' : code);
  if (is_shifted && code != ' ') return shifted_sign(symbol, place);
  return code >= ' ' && code <= '~' ? std::optional(static_cast<char>(code)) : std::nullopt;
}

std::optional<Key> key_of(std::int32_t symbol, int place) {
  if ((symbol & SDLK_SCANCODE_MASK) != 0) return static_cast<Key>(128 + (symbol & ~SDLK_SCANCODE_MASK));
  if (symbol > 0 && symbol < 128) return static_cast<Key>(symbol);
  const Key us_key = us_key_at(place);
  return static_cast<int>(us_key) < 128 ? std::optional(us_key) : std::nullopt;
}

}  // namespace coinop
