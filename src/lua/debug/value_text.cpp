#include "lua/debug/value_text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <unordered_map>
#include <vector>

#include "core/strings.hpp"
#include "lua/debug/keys.hpp"
#include "lua/object.hpp"

namespace coinop::lua {
namespace {

// Returns a Lua string literal.
std::string string_literal(std::string_view bytes, std::size_t width) {
  std::string text = "\"";
  std::string_view rest = bytes;
  while (!rest.empty() && text.size() <= width) {
    const auto first = static_cast<unsigned char>(rest.front());
    std::size_t size = 1;
    while (first > 127 && size <= 4 && !is_utf8(rest.substr(0, size))) ++size;
    if (const std::size_t at = std::string_view("\"\\\n\r\t").find(rest.front()); at != std::string_view::npos) {
      text += {'\\', "\"\\nrt"[at]};
    } else if (size > 4 || first < ' ' || first == 127) {
      text += fmt::format("\\x{:02x}", first);
    } else {
      text += rest.substr(0, size);
    }
    rest.remove_prefix(size > 4 ? 1 : size);
  }
  return rest.empty() ? text + '"' : fmt::format("{}\"... ({} bytes)", text, bytes.size());
}

std::string function_text(lua_State* state, int index) {
  lua_Debug where{};
  lua_pushvalue(state, index);
  lua_getinfo(state, ">S", &where);
  if (where.source[0] != '@') return "<function>";
  const std::string file = string_literal(where.short_src, sizeof(where.short_src));
  return fmt::format("<function {}:{}>", file.substr(1, file.size() - 2), where.linedefined);
}

bool is_empty_table(lua_State* state, int index) {
  const StackGuard guard(state);
  lua_pushnil(state);
  return lua_next(state, index) == 0;
}

// Returns the text of a value without looking into it.
std::string atom_text(lua_State* state, int index, std::size_t width) {
  switch (lua_type(state, index)) {
    case LUA_TNIL: return "nil";
    case LUA_TBOOLEAN: return lua_toboolean(state, index) != 0 ? "true" : "false";
    case LUA_TNUMBER: {
      // The sign of a NaN depends on the processor.
      const double number = lua_tonumber(state, index);
      return std::isnan(number) ? "nan" : fmt::format("{}", number);
    }
    case LUA_TSTRING: return string_literal(string_at(state, index), width);
    case LUA_TTABLE: return is_empty_table(state, index) ? "{}" : "{...}";
    case LUA_TFUNCTION: return function_text(state, index);
    default: {
      const Proxy* proxy = proxy_at(state, index);
      if (proxy == nullptr) return fmt::format("<{}>", luaL_typename(state, index));
      return fmt::format("<{}{}>", proxy->object ? "" : "released ", proxy->type->name);
    }
  }
}

bool is_identifier(std::string_view text) {
  const auto is_digit = [](char letter) { return letter >= '0' && letter <= '9'; };
  return !text.empty() && !is_digit(text.front()) && std::ranges::all_of(text, [&](char letter) {
    return is_digit(letter) || letter == '_' || (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z');
  });
}

// Whether a constructor may leave a key out, as the field is the `position`th of a list.
bool is_list_key(lua_State* state, int index, int position) {
  return lua_type(state, index) == LUA_TNUMBER && lua_tonumber(state, index) == position;
}

int push_field(lua_State* state, int table, int key) {
  lua_pushvalue(state, key);
  lua_rawget(state, table);
  return lua_gettop(state);
}

class PrettyPrinter {
 public:
  explicit PrettyPrinter(lua_State* state) : state_(state) {}

  // `path` leads from the outermost table to the value, and `depth` is its number of steps.
  std::string text(int index, const std::string& path, std::size_t depth) {
    if (!lua_istable(state_, index) || is_empty_table(state_, index)) return atom_text(state_, index, 1000);
    const void* address = lua_topointer(state_, index);
    if (const auto found = written_.find(address); found != written_.end()) {
      if (found->second.path.empty()) return "<cycle>";
      return fmt::format("<{} {}>", found->second.is_open ? "cycle to" : "same as", found->second.path);
    }
    if (depth == deepest || fields_left_ <= 0) return "{...}";
    Written& written = written_[address] = {path};
    const std::vector<std::string> fields = fields_of(index, path, depth);
    written.is_open = false;
    return laid_out(fields, depth);
  }

 private:
  static constexpr std::size_t deepest = 8;
  static constexpr std::size_t line_width = 100;

  struct Written {
    std::string path;
    bool is_open = true;
  };

  std::vector<std::string> fields_of(int table, const std::string& path, std::size_t depth) {
    const StackGuard guard(state_);
    const PushedKeys keys = push_first_keys(state_, table, depth == 0 ? 1000 : 200);
    fields_left_ -= keys.end - keys.first;
    std::vector<std::string> fields;
    int position = 1;
    for (const int key : in_stable_order(table, keys)) {
      const StackGuard field(state_);
      const std::string name = key_name(key);
      const std::string inner = fmt::format("{}{}{}", path, name.starts_with('[') ? "" : ".", name);
      const std::string value = text(push_field(state_, table, key), inner, depth + 1);
      fields.push_back(is_list_key(state_, key, position++) ? value : fmt::format("{} = {}", name, value));
    }
    if (keys.left_out > 0) fields.push_back(fmt::format("... {} more", keys.left_out));
    return fields;
  }

  std::string key_name(int key) const {
    return lua_istable(state_, key) ? fmt::format("[{}]", summary(state_, key, 60)) : key_text(state_, key);
  }

  // Addresses differ from run to run, so the keys that are objects are put in the order of their text.
  std::vector<int> in_stable_order(int table, const PushedKeys& keys) const {
    std::vector<std::pair<std::string, int>> order;
    for (int key = keys.first; key < keys.end; ++key) {
      const StackGuard guard(state_);
      const bool is_object = lua_isstring(state_, key) == 0 && !lua_isboolean(state_, key);
      order.emplace_back(is_object ? key_name(key) + summary(state_, push_field(state_, table, key)) : "", key);
    }
    std::ranges::sort(order);
    std::vector<int> indices(order.size());
    std::ranges::transform(order, indices.begin(), &std::pair<std::string, int>::second);
    return indices;
  }

  static std::string laid_out(const std::vector<std::string>& fields, std::size_t depth) {
    const std::string indent(2 * depth + 2, ' ');
    std::string text = fmt::format("{{ {} }}", fmt::join(fields, ", "));
    if (indent.size() + text.size() <= line_width && text.find('\n') == std::string::npos) return text;
    // A list of numbers or words fills its lines, and anything else has a line for each field.
    const bool fills_lines = text.find_first_of("={", 1) == std::string::npos;
    text = "{";
    std::size_t column = line_width;
    for (const std::string& field : fields) {
      const bool fits = fills_lines && column + field.size() + 2 <= line_width;
      text += fits ? " " : "\n" + indent;
      text += field + ",";
      column = (fits ? column : indent.size() - 1) + field.size() + 2;
    }
    return fmt::format("{}\n{}}}", text, indent.substr(2));
  }

  lua_State* state_;
  std::unordered_map<const void*, Written> written_;
  int fields_left_ = 10'000;
};

}  // namespace

std::string key_text(lua_State* state, int index) {
  constexpr std::size_t longest_key = 60;
  const std::string_view name = string_at(state, index);
  if (name.size() <= longest_key && is_identifier(name)) return std::string(name);
  return fmt::format("[{}]", atom_text(state, index, longest_key));
}

std::string summary(lua_State* state, int index, std::size_t width) {
  if (!lua_istable(state, index) || is_empty_table(state, index)) return atom_text(state, index, width);
  const StackGuard guard(state);
  // No field takes less than three bytes.
  const PushedKeys keys = push_first_keys(state, index, static_cast<int>(width / 3), true);
  std::vector<std::string> fields;
  std::size_t size = 0;
  int key = keys.first;
  for (; key < keys.end && size < width; ++key) {
    const StackGuard field(state);
    std::string text = atom_text(state, push_field(state, index, key), width / 3);
    if (!is_list_key(state, key, key - keys.first + 1)) text.insert(0, key_text(state, key) + " = ");
    size += fields.emplace_back(std::move(text)).size() + 2;
  }
  if (fields.empty()) return "{...}";
  if (const std::size_t more = keys.left_out + (keys.end - key); more > 0)
    fields.push_back(fmt::format("... {} more", more));
  return fmt::format("{{ {} }}", fmt::join(fields, ", "));
}

std::string redacted_summary(lua_State* state, int index) {
  if (lua_type(state, index) != LUA_TSTRING) return atom_text(state, index, 0);
  return fmt::format("<string of {} bytes>", lua_objlen(state, index));
}

std::string pretty_text(lua_State* state, int index) { return PrettyPrinter(state).text(index, "", 0); }

}  // namespace coinop::lua
