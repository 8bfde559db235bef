#include "platform/keys.hpp"

#include <SDL.h>

#include <string_view>

namespace coinop {
namespace {

static_assert(static_cast<int>(Key::right_super) == 128 + SDL_SCANCODE_RGUI, "SDL's scancodes are USB usages");
static_assert(scancode_count == SDL_NUM_SCANCODES);

constexpr std::string_view us_keys = "abcdefghijklmnopqrstuvwxyz1234567890\r\x1b\b\t -=[]\\#;'`,./";
// These are in scancode order, starting at the keypad's slash.
constexpr std::string_view keypad_keys = "/*-+\r1234567890.";

// SDL reports only a key's unshifted keycode, so this knows where common layouts put the question mark and the full
// stop.
std::optional<char> shifted_punctuation(std::int32_t keycode, int scancode) {
  constexpr std::u32string_view under_question_mark = U"\u00DF+'*";  // German, Nordic, southern European and Turkish
  if (keycode == '/' || (keycode == ',' && scancode == SDL_SCANCODE_M)) return '?';
  if (scancode == SDL_SCANCODE_MINUS && under_question_mark.find(keycode) != std::u32string_view::npos) return '?';
  if (keycode == ';' && scancode == SDL_SCANCODE_COMMA) return '.';
  return std::nullopt;
}

}  // namespace

Key us_key_at(int scancode) {
  const auto offset = static_cast<std::size_t>(scancode - SDL_SCANCODE_A);
  if (offset < us_keys.size()) return static_cast<Key>(us_keys[offset]);
  return scancode == SDL_SCANCODE_DELETE ? Key::del : static_cast<Key>(128 + scancode);
}

int us_scancode_of(Key key) {
  const int code = static_cast<int>(key);
  if (code >= 128) return code - 128;
  if (key == Key::del) return SDL_SCANCODE_DELETE;
  const std::size_t offset = us_keys.find(static_cast<char>(code));
  return offset == std::string_view::npos ? 0 : SDL_SCANCODE_A + static_cast<int>(offset);
}

Key strict_key_of(std::int32_t keycode, int scancode) {
  const Key key = key_of(keycode, scancode).value_or(us_key_at(scancode));
  const auto code = static_cast<std::int32_t>(key);
  if (code >= 128 || keycode < 128) return key;
  const bool can_fall_back = SDL_isalnum(code) != 0 && SDL_GetScancodeFromKey(code) == SDL_SCANCODE_UNKNOWN;
  return can_fall_back ? key : static_cast<Key>(128 + scancode);
}

Key key_at(int scancode) {
  return strict_key_of(SDL_GetKeyFromScancode(static_cast<SDL_Scancode>(scancode)), scancode);
}

std::optional<char> typed_character(std::int32_t keycode, int scancode, unsigned modifiers) {
  if ((modifiers & (KMOD_CTRL | KMOD_ALT | KMOD_GUI | KMOD_MODE)) != 0) return std::nullopt;
  const bool is_shifted = (modifiers & KMOD_SHIFT) != 0;
  if (scancode >= SDL_SCANCODE_KP_DIVIDE && scancode <= SDL_SCANCODE_KP_PERIOD) {
    const bool types =
        scancode < SDL_SCANCODE_KP_ENTER || (scancode > SDL_SCANCODE_KP_ENTER && (modifiers & KMOD_NUM) != 0);
    return types ? std::optional(keypad_keys[scancode - SDL_SCANCODE_KP_DIVIDE]) : std::nullopt;
  }
  // Layouts such as the French and the Czech have their digits on Shift.
  if (is_shifted && scancode >= SDL_SCANCODE_1 && scancode <= SDL_SCANCODE_0)
    return static_cast<char>(us_key_at(scancode));
  const auto code = static_cast<int>(strict_key_of(keycode, scancode));
  const bool is_capital = is_shifted != ((modifiers & KMOD_CAPS) != 0);
  if (code >= 'a' && code <= 'z') return static_cast<char>(is_capital ? code - 'a' + 'A' : code);
  if (is_shifted && code != ' ') return shifted_punctuation(keycode, scancode);
  return code >= ' ' && code <= '~' ? std::optional(static_cast<char>(code)) : std::nullopt;
}

std::optional<Key> key_of(std::int32_t keycode, int scancode) {
  if ((keycode & SDLK_SCANCODE_MASK) != 0) return static_cast<Key>(128 + (keycode & ~SDLK_SCANCODE_MASK));
  if (keycode > 0 && keycode < 128) return static_cast<Key>(keycode);
  const Key us_key = us_key_at(scancode);
  return static_cast<int>(us_key) < 128 ? std::optional(us_key) : std::nullopt;
}

}  // namespace coinop
