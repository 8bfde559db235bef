#include "lua/trust/templates.hpp"

#include <algorithm>
#include <array>

#include "lua/trust/tokens.hpp"

namespace coinop::lua {
namespace {

using TemplateTest = Callback<bool(std::string_view)>;

bool begins_arguments(const LuaToken& token) {
  return token.is_any({"(", "{"}) || token.kind == LuaToken::Kind::string;
}

// Parses the name that begins with `first` and continues with fields and a method, as in `a.b:c`.
std::string take_path(const LuaToken& first, std::string_view& code) {
  std::string path(first.text);
  while (peek_token(code).is_any({".", ":"})) {
    const LuaToken mark = take_token(code);
    path.append(mark.text).append(take_token(code).text);
  }
  return path;
}

bool is_templated_path(const std::string& path, const LuaToken& next, TemplateTest is_in_a_template) {
  const std::size_t mark = path.find_last_of(".:");
  // The last name of a path may be filled in, or completed.
  if (mark != std::string::npos) return is_in_a_template(std::string_view(path).substr(0, mark + 1));
  if (next.is("[")) return is_in_a_template(path + "[");
  if (!begins_arguments(next)) return next.is("=") || !is_standard_global(path) || is_in_a_template(path);
  const std::string_view opening = next.kind == LuaToken::Kind::string ? "'" : next.text;
  return std::ranges::any_of(std::array{"", " "}, [&](const char* space) {
    const std::string start = path + space;
    return is_in_a_template(start + std::string(opening)) || (opening == "'" && is_in_a_template(start + "\""));
  });
}

}  // namespace

bool is_made_from_templates(std::string_view code, TemplateTest is_in_a_template) {
  for (LuaToken token; (token = take_token(code)).kind != LuaToken::Kind::end;) {
    if (token.kind == LuaToken::Kind::invalid) return false;
    const bool is_name = token.kind == LuaToken::Kind::name && !is_keyword(token);
    const std::string path = is_name ? take_path(token, code) : "";
    const LuaToken next = peek_token(code);
    if (is_name && !is_templated_path(path, next, is_in_a_template)) return false;
    if (token.is("function") && !is_in_a_template(token.text)) return false;
    // What is called or indexed here has no name to judge it by.
    const bool continues = begins_arguments(next) || next.is_any({"[", ".", ":"});
    if ((token.is(")") || token.is("]")) && continues &&
        !is_in_a_template(std::string(token.text) + std::string(next.kind == LuaToken::Kind::string ? "'" : next.text)))
      return false;
  }
  return true;
}

std::string string_literals_of(std::string_view code) {
  std::string literals;
  for (LuaToken token; (token = take_token(code)).kind != LuaToken::Kind::end;) {
    if (token.kind == LuaToken::Kind::string) literals.append(token.text).push_back('\n');
  }
  return literals;
}

bool contains_phrase(std::string_view text, std::string_view phrase) {
  for (std::size_t at = text.find(phrase); at != std::string_view::npos; at = text.find(phrase, at + 1)) {
    // The letter of an escape, such as \n, is no part of a name.
    const bool follows_a_name = at > 0 && is_identifier_char(text[at - 1]) && (at < 2 || text[at - 2] != '\\');
    if (!follows_a_name || !is_identifier_char(phrase.front())) return true;
  }
  return false;
}

}  // namespace coinop::lua
