// Keys by label and by place. A place is a USB usage number.
#pragma once

#include <cstdint>
#include <optional>

#include "coinop/buttons.hpp"

namespace coinop {

inline constexpr int key_places = 512;

// What a US keyboard has there.
Key us_key_at(int place);
// 0 if it has no such key.
int us_place_of(Key key);
// From SDL's key code. A label outside ASCII, as on a Cyrillic layout, counts as the US key in the same place.
std::optional<Key> key_of(std::int32_t symbol, int place);
// The same, for a game that is also told the place. It borrows only a letter or a digit that no other key has, and
// otherwise gives a key with no name.
Key strict_key_of(std::int32_t symbol, int place);
// That, on the player's layout.
Key key_at(int place);
// The ASCII character that a press types, if it types one. `modifiers` are SDL's. SDL tells only each key's unshifted
// label, so most signs that need Shift or AltGr cannot be typed this way.
std::optional<char> plain_letter_of(std::int32_t symbol, int place, unsigned modifiers);

}  // namespace coinop
