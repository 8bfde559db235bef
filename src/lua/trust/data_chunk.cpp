#include "lua/trust/data_chunk.hpp"

#include <algorithm>
#include <set>
#include <utility>
#include <vector>

#include "lua/trust/tokens.hpp"

namespace coinop::lua {
namespace {

// A recursive-descent parser for the subset of Lua's grammar that only builds values. Each function returns false for
// anything else.
class DataParser {
 public:
  explicit DataParser(std::string_view code) : rest_(code) { advance(); }

  bool chunk() { return block() && token_.kind == LuaToken::Kind::end; }

 private:
  using Names = std::set<std::string_view>;
  // Lua itself refuses to nest deeper.
  static constexpr int max_depth = 200;

  LuaToken advance() { return std::exchange(token_, take_token(rest_)); }
  bool accept(std::string_view word) { return token_.is(word) && advance().is(word); }
  bool is_at_name() const { return token_.kind == LuaToken::Kind::name && !is_keyword(token_); }
  bool is_assigned(std::string_view name) const {
    return std::ranges::any_of(scopes_, [&](const Names& names) { return names.contains(name); });
  }

  // NOLINTBEGIN(misc-no-recursion): the depth is limited
  bool block() {
    if (scopes_.size() > max_depth) return false;
    scopes_.emplace_back();
    while (token_.kind != LuaToken::Kind::end && !token_.is("end")) {
      if (!accept(";") && !statement()) return false;
    }
    scopes_.pop_back();
    return true;
  }

  bool statement() {
    if (accept("do")) return block() && accept("end");
    is_returning_ = accept("return");
    if (is_returning_) return token_.kind == LuaToken::Kind::end || token_.is("end") || expressions();
    const bool is_local = accept("local");
    Names assigned;
    for (bool has_more = true; has_more; has_more = accept(",")) {
      if (!target(is_local, assigned)) return false;
    }
    if (accept("=") ? !expressions() : !is_local) return false;
    // The names come into scope only after their values, or else `local os = os` would pass.
    scopes_.back().merge(assigned);
    return true;
  }

  bool target(bool is_local, Names& assigned) {
    if (!is_at_name()) return false;
    const LuaToken root = advance();
    const bool has_indices = token_.is(".") || token_.is("[");
    // A setting may be named `debug`, but must not then stand for the library.
    if (!is_local && !is_assigned(root.text) && is_standard_global(root.text)) return !has_indices;
    if (!has_indices) assigned.insert(root.text);
    return indices();
  }

  bool indices() {
    while (token_.is(".") || token_.is("[")) {
      const bool is_field = advance().is(".");
      if (is_field ? advance().kind != LuaToken::Kind::name : !expression() || !accept("]")) return false;
    }
    return true;
  }

  bool expressions() {
    while (expression()) {
      if (!accept(",")) return true;
    }
    return false;
  }

  bool expression() {
    if (++depth_ > max_depth) return false;
    while (operand()) {
      // The comparison is always true. A failure ends the whole parse, so only success needs to restore the depth.
      if (!token_.is_any({"+", "-", "*", "/", "%", "^", ".."})) return --depth_ >= 0;
      advance();
    }
    return false;
  }

  bool operand() {
    while (accept("-") || accept("not")) continue;
    // `tostring` writes "inf" and "nan" for the numbers that have no literal. As variables, those names are nil.
    if (token_.kind == LuaToken::Kind::number || token_.kind == LuaToken::Kind::string ||
        token_.is_any({"nil", "true", "false", "inf", "nan"}))
      return advance().kind != LuaToken::Kind::end;
    if (accept("{")) return fields();
    if (accept("(")) return expression() && accept(")");
    if (!is_at_name()) return false;
    const LuaToken name = advance();
    if (is_assigned(name.text)) return indices();
    // A bare word, as in a hand-written table, is nil or names a constant of the game's.
    if (!is_standard_global(name.text)) return is_returning_;
    return name.is("math") && accept(".") && (accept("huge") || accept("pi"));
  }

  bool fields() {
    while (!accept("}")) {
      if (!key() || !expression() || !(accept(",") || accept(";") || token_.is("}"))) return false;
    }
    return true;
  }

  // A table's field need not have a key.
  bool key() {
    if (accept("[")) return expression() && accept("]") && accept("=");
    if (!is_at_name() || !peek_token(rest_).is("=")) return true;
    advance();
    return accept("=");
  }
  // NOLINTEND(misc-no-recursion)

  std::string_view rest_;
  LuaToken token_;
  std::vector<Names> scopes_;  // the variables that the chunk has set
  int depth_ = 0;
  bool is_returning_ = false;
};

}  // namespace

bool is_data_chunk(std::string_view code) {
  // Lua skips such a first line.
  if (code.starts_with('#')) code.remove_prefix(std::min(code.find_first_of("\r\n"), code.size()));
  return DataParser(code).chunk();
}

}  // namespace coinop::lua
