#include "lua/utf8.hpp"

#include <bit>

#include "lua/vm.hpp"

namespace coinop::lua {
namespace {

constexpr int last_code_point = 0x10FFFF;
constexpr const char* next_code_key = "coinop.utf8.next";  // in the Lua registry

// Byte offsets count from 0 here, while Lua's positions count from 1.
using Offset = std::int64_t;

bool continues(std::string_view text, Offset offset) {
  return offset < std::ssize(text) && (static_cast<unsigned char>(text[offset]) & 0xC0U) == 0x80U;
}

// Decodes one code point and moves `offset` past it. Unlike Coinop's own decoder, Lua's lets surrogates through.
std::optional<int> decode_at(std::string_view text, Offset& offset) {
  // These are the least code points that need one to four bytes. An encoding that is longer than needed is invalid.
  constexpr std::array<unsigned, 4> smallest{0, 0x80, 0x800, 0x10000};
  const auto first = static_cast<unsigned char>(text[offset]);
  const int ones = std::countl_one(first);
  if (ones == 1 || ones > 4) return std::nullopt;
  const int following = std::max(ones - 1, 0);
  unsigned code = first & (0x7FU >> ones);
  for (int index = 1; index <= following; ++index) {
    if (!continues(text, offset + index)) return std::nullopt;
    code = code << 6U | (static_cast<unsigned char>(text[offset + index]) & 0x3FU);
  }
  if (code < smallest[following] || code > last_code_point) return std::nullopt;
  offset += following + 1;
  return code;
}

// A negative argument counts from the end.
Offset position_argument(const Call& call, int index, Offset fallback, std::string_view text) {
  const Offset given = call.has(index) ? call.integer(index) : fallback;
  return (given >= 0 ? given : std::max<Offset>(std::ssize(text) + given + 1, 0)) - 1;
}

std::string utf8_char(Call& call) {
  std::string text;
  for (int index = 1; index <= call.count(); ++index) {
    const auto code = static_cast<unsigned>(call.integer(index));
    luaL_argcheck(call.state, code <= last_code_point, index, "value out of range");
    const int following =
        static_cast<int>(code >= 0x80) + static_cast<int>(code >= 0x800) + static_cast<int>(code >= 0x10000);
    // The first byte starts with a 1 bit for each byte of the sequence, which the low byte of the shifted 0xFF80
    // supplies.
    text += static_cast<char>(following == 0 ? code : 0xFF80U >> following | code >> 6 * following);
    for (int left = following - 1; left >= 0; --left) text += static_cast<char>(0x80U | (code >> 6 * left & 0x3FU));
  }
  return text;
}

Results utf8_codepoint(Call& call, std::string_view text) {
  Offset offset = position_argument(call, 2, 1, text);
  const Offset last = position_argument(call, 3, offset + 1, text);
  luaL_argcheck(call.state, offset >= 0, 2, "out of range");
  luaL_argcheck(call.state, last < std::ssize(text), 3, "out of range");
  int count = 0;
  for (; offset <= last; ++count) {
    const auto code = decode_at(text, offset);
    if (!code) throw Error("invalid UTF-8 code");
    luaL_checkstack(call.state, 3, "string slice too long");
    call.push(*code);
  }
  return {count};
}

Results utf8_len(Call& call, std::string_view text) {
  Offset offset = position_argument(call, 2, 1, text);
  const Offset last = position_argument(call, 3, -1, text);
  luaL_argcheck(call.state, offset >= 0 && offset <= std::ssize(text), 2, "initial position out of string");
  luaL_argcheck(call.state, last < std::ssize(text), 3, "final position out of string");
  int count = 0;
  for (; offset <= last; ++count) {
    if (!decode_at(text, offset)) return call.push(nullptr, offset + 1);
  }
  return call.push(count);
}

std::optional<Offset> utf8_offset(Call& call, std::string_view text, int count) {
  Offset offset = position_argument(call, 3, count >= 0 ? 1 : std::ssize(text) + 1, text);
  luaL_argcheck(call.state, offset >= 0 && offset <= std::ssize(text), 3, "position out of range");
  if (count != 0 && continues(text, offset)) throw Error("initial position is a continuation byte");
  const int step = count > 0 ? 1 : -1;
  const Offset end = count > 0 ? std::ssize(text) : 0;
  const auto finish_code_point = [&] {
    while (offset != end && continues(text, offset)) offset += step;
  };
  finish_code_point();
  for (int left = count > 0 ? count - 1 : count; left != 0; left -= step) {
    if (offset == end) return std::nullopt;
    offset += step;
    finish_code_point();
  }
  return offset + 1;
}

// The iterator of utf8.codes. `previous` is the last character's position from 1, and so the offset of the byte after
// its first.
Results next_code(Call& call, std::string_view text, int previous) {
  Offset start = std::max(previous, 0);
  while (start > 0 && continues(text, start)) ++start;
  if (start >= std::ssize(text)) return {};
  Offset end = start;
  const auto code = decode_at(text, end);
  if (!code || continues(text, end)) throw Error("invalid UTF-8 code");
  return call.push(start + 1, *code);
}

// Every loop gets the same iterator. A trace is compiled for one function, so a new one would need a new trace.
Results utf8_codes(Call& call, std::string_view /*text*/) {
  lua_getfield(call.state, LUA_REGISTRYINDEX, next_code_key);
  lua_pushvalue(call.state, 1);
  call.push(0);
  return {3};
}

}  // namespace

Results open_utf8(Call& call) {
  push_function(call.state, {"next", next_code});
  lua_setfield(call.state, LUA_REGISTRYINDEX, next_code_key);
  lua_newtable(call.state);
  set_functions(call.state, {{"char", utf8_char},
                             {"codepoint", utf8_codepoint},
                             {"codes", utf8_codes},
                             {"len", utf8_len},
                             {"offset", utf8_offset}});
  call.set("charpattern", "[%z\x01-\x7F\xC2-\xF4][\x80-\xBF]*");
  return {1};
}

}  // namespace coinop::lua
