// Splits Lua source into tokens, to judge it without running it.
#pragma once

#include <algorithm>
#include <cstdint>
#include <string_view>

namespace coinop::lua {

struct LuaToken {
  // `invalid` is a byte that Lua source cannot have there, as bytecode and native libraries begin with.
  enum class Kind : std::uint8_t { end, name, number, string, symbol, invalid };

  // Whether the token is this name, keyword or symbol.
  bool is(std::string_view word) const { return kind != Kind::string && text == word; }
  bool is_any(std::initializer_list<std::string_view> words) const {
    return kind != Kind::string && std::ranges::find(words, text) != words.end();
  }

  Kind kind = Kind::end;
  std::string_view text{};  // for a string, without its quotes or brackets
};

// Removes the first token from `code`, with the spaces and comments before it, and returns the token.
LuaToken take_token(std::string_view& code);
inline LuaToken peek_token(std::string_view code) { return take_token(code); }

bool is_identifier_char(char character);
bool is_keyword(const LuaToken& token);
// Whether this names one of the libraries of Lua or of an API, or a function that leads to them or to more code.
bool is_standard_global(std::string_view name);

}  // namespace coinop::lua
