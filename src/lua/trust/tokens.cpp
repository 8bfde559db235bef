#include "lua/trust/tokens.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <string>

namespace coinop::lua {
namespace {

std::string_view take_bytes(std::string_view& code, std::size_t count) {
  const std::string_view taken = code.substr(0, count);
  code.remove_prefix(taken.size());
  return taken;
}

bool is_decimal_digit(char character) { return character >= '0' && character <= '9'; }

// Parses a long string such as [==[ text ]==]. Leaves `code` alone if it does not begin with one.
std::optional<std::string_view> take_long_brackets(std::string_view& code) {
  const std::size_t second = code.find_first_not_of('=', 1);
  if (!code.starts_with('[') || second == std::string_view::npos || code[second] != '[') return std::nullopt;
  code.remove_prefix(second + 1);
  const std::string closing = "]" + std::string(second - 1, '=') + "]";
  const std::string_view text = take_bytes(code, code.find(closing));
  take_bytes(code, closing.size());
  return text;
}

void skip_spaces_and_comments(std::string_view& code) {
  while (true) {
    take_bytes(code, code.find_first_not_of(" \t\n\v\f\r"));
    if (!code.starts_with("--")) return;
    code.remove_prefix(2);
    if (!take_long_brackets(code)) take_bytes(code, code.find_first_of("\r\n"));
  }
}

std::string_view take_quoted(std::string_view& code) {
  std::size_t end = 1;
  while (end < code.size() && code[end] != code.front()) end += code[end] == '\\' ? 2 : 1;
  return take_bytes(code, end + 1).substr(1, end - 1);
}

// As in LuaJIT's lexer, a number includes every letter and dot that follows, and a sign after the exponent's letter.
std::size_t number_length(std::string_view code) {
  const std::string_view exponent = code.starts_with("0x") || code.starts_with("0X") ? "pP" : "eE";
  std::size_t length = 1;
  for (; length < code.size(); ++length) {
    const bool is_sign = code[length] == '+' || code[length] == '-';
    if (is_sign ? exponent.find(code[length - 1]) == std::string_view::npos
                : !is_identifier_char(code[length]) && code[length] != '.')
      break;
  }
  return length;
}

}  // namespace

bool is_identifier_char(char character) {
  return (character >= 'a' && character <= 'z') || (character >= 'A' && character <= 'Z') ||
         is_decimal_digit(character) || character == '_' || static_cast<unsigned char>(character) >= 0x80;
}

bool is_keyword(const LuaToken& token) {
  return token.is_any({"and",      "break",  "do",   "else", "elseif", "end",  "false", "for",
                       "function", "goto",   "if",   "in",   "local",  "nil",  "not",   "or",
                       "repeat",   "return", "then", "true", "until",  "while"});
}

bool is_standard_global(std::string_view name) {
  static constexpr std::array names{
      "_G",           "arg",      "bit",          "coroutine", "debug",    "dofile",     "ffi",    "getfenv",
      "getmetatable", "io",       "jit",          "load",      "loadfile", "loadstring", "love",   "math",
      "module",       "newproxy", "os",           "package",   "pcall",    "print",      "rawget", "rawset",
      "require",      "setfenv",  "setmetatable", "socket",    "string",   "table",      "utf8",   "xpcall"};
  return std::ranges::find(names, name) != names.end();
}

LuaToken take_token(std::string_view& code) {
  using enum LuaToken::Kind;
  skip_spaces_and_comments(code);
  if (code.empty()) return {};
  const char first = code.front();
  if (is_decimal_digit(first) || (first == '.' && code.size() > 1 && is_decimal_digit(code[1])))
    return {number, take_bytes(code, number_length(code))};
  if (is_identifier_char(first))
    return {name, take_bytes(code, std::ranges::find_if_not(code, is_identifier_char) - code.begin())};
  if (first == '"' || first == '\'') return {string, take_quoted(code)};
  if (const auto text = take_long_brackets(code)) return {string, *text};
  for (const std::string_view multi_char : {"...", "..", "==", "~=", "<=", ">="}) {
    if (code.starts_with(multi_char)) return {symbol, take_bytes(code, multi_char.size())};
  }
  const bool is_symbol = std::string_view("+-*/%^#<>=(){}[];:,.").find(first) != std::string_view::npos;
  return {is_symbol ? symbol : invalid, take_bytes(code, 1)};
}

}  // namespace coinop::lua
