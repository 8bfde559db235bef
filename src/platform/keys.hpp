// Converts between SDL's keys and Coinop's. A scancode names a physical key by its USB usage number, whatever the
// layout. A keycode names what the layout prints on that key. A Key is an ASCII keycode, or 128 plus a scancode for a
// key that has none.
#pragma once

#include <cstdint>
#include <optional>

#include "coinop/buttons.hpp"

namespace coinop {

inline constexpr int scancode_count = 512;

// Returns the key that a US layout has at a scancode.
Key us_key_at(int scancode);
// Returns 0 if a US layout has no such key.
int us_scancode_of(Key key);
// Converts an SDL keycode. A keycode outside ASCII, as on a Cyrillic layout, counts as the US key at the same scancode.
std::optional<Key> key_of(std::int32_t keycode, int scancode);
// This is key_of for a game that is also told the scancode. It falls back to the US key only if that is a letter or a
// digit that the layout has nowhere else, and otherwise returns a key with no name.
Key strict_key_of(std::int32_t keycode, int scancode);
// Returns the key that the player's layout has at a scancode, by the rules of strict_key_of.
Key key_at(int scancode);
// Returns the ASCII character that a key press types, if any. `modifiers` are SDL's. SDL reports only each key's
// unshifted keycode, so most punctuation that needs Shift or AltGr cannot be typed this way.
std::optional<char> typed_character(std::int32_t keycode, int scancode, unsigned modifiers);

}  // namespace coinop
