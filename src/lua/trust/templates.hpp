// Distinguishes code that a game has generated itself from code that it has decoded from a save.
//
// A game generates code by joining and filling strings of its own, so every part of that code that can do anything
// appears in one of those strings: `love.graphics.get` and `function(`, say. Code from a save has no reason to. So this
// checks that a template holds each such phrase of a chunk. Numbers, strings and plain names may come
// from anywhere. The most that a sender can do is to rearrange the game's own phrases.
#pragma once

#include <string>
#include <string_view>

#include "coinop/callback.hpp"

namespace coinop::lua {

bool is_made_from_templates(std::string_view code, Callback<bool(std::string_view phrase)> is_in_a_template);

// Returns the string literals in Lua source, one to a line.
std::string string_literals_of(std::string_view code);
// An occurrence at the end of a longer name does not count.
bool contains_phrase(std::string_view text, std::string_view phrase);

}  // namespace coinop::lua
