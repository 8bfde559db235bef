// A typed view of the Lua stack during one call from Lua to C++. A function needs it only for what its signature cannot
// say (see binding.hpp), such as arguments that come in several forms. An `index` is a position on the stack, where the
// first argument is 1.
//
// There are two kinds of error. The functions that read an argument raise a Lua error if it is wrong, in the standard
// words: "bad argument #1 to 'f' (number expected, got nil)". LuaJIT unwinds the C++ frames as an exception would, and
// `catch (...)` would swallow that, so bound code must never use it. For any other failure, throw an Error or call
// `fail`, and the binding turns the exception into a Lua error.
#pragma once

#include <fmt/format.h>

#include <tuple>
#include <vector>

#include "coinop/error.hpp"
#include "coinop/math.hpp"
#include "lua/enum_names.hpp"
#include "lua/game.hpp"
#include "lua/object.hpp"

namespace coinop::lua {

// A bound function returns this if it has pushed its own results.
struct Results {
  int count = 0;
};

// Truncates towards zero, and clamps to the range of an int. NaN becomes 0.
int to_int(double value);

// Throws an Error with a formatted message.
template <class... Values>
[[noreturn]] void fail(fmt::format_string<Values...> pattern, Values&&... values) {
  throw Error(fmt::format(pattern, std::forward<Values>(values)...));
}

class Call {
 public:
  Call(lua_State* state, Game& game) : state(state), game(game) {}

  // Returns the number of arguments, plus that of the values pushed since the call began.
  int count() const { return lua_gettop(state); }
  // Whether the argument is present and not nil.
  bool has(int index) const { return !lua_isnoneornil(state, index); }
  bool is_table(int index) const { return lua_istable(state, index); }
  // A numeric string, such as "12", counts as both a number and a string. A number does not count as a string.
  bool is_number(int index) const { return lua_isnumber(state, index) != 0; }
  bool is_string(int index) const { return lua_type(state, index) == LUA_TSTRING; }

  // These read an argument. Where there is a `fallback`, it is returned for one that is missing or nil.
  double number(int index) const { return luaL_checknumber(state, index); }
  double number(int index, double fallback) const { return luaL_optnumber(state, index, fallback); }
  // A number beyond a float's range becomes infinite.
  float float32(int index) const { return static_cast<float>(number(index)); }
  float float32(int index, float fallback) const { return static_cast<float>(number(index, fallback)); }
  // Reads two arguments, x and y.
  Vec2 point(int index) const { return {float32(index), float32(index + 1)}; }
  int integer(int index) const { return to_int(number(index)); }
  int integer(int index, int fallback) const { return has(index) ? integer(index) : fallback; }
  // Accepts only true and false, unless Game::accepts_any_boolean is set.
  bool boolean(int index) const;
  // Returns `fallback` for anything but a boolean.
  bool boolean(int index, bool fallback) const;
  // A number is converted in place. The view is valid, and ends in a zero byte, while the value is on the stack.
  std::string_view text(int index) const;
  // Returns the position of a string among `names`. The error for any other string lists the valid ones.
  std::size_t choice(int index, const EnumNames& names) const;
  template <NamedEnum Enum>
  Enum choice(int index) const {
    return static_cast<Enum>(choice(index, enum_names<Enum>));
  }
  template <NamedEnum Enum>
  Enum choice(int index, Enum fallback) const {
    return has(index) ? choice<Enum>(index) : fallback;
  }
  template <std::derived_from<Object> Kind>
  Kind& object(int index) const {
    return static_cast<Kind&>(check_object(state, index, Kind::kind));
  }
  // Returns null instead of raising an error if the argument has another type.
  template <std::derived_from<Object> Kind>
  Kind* test(int index) const {
    return static_cast<Kind*>(test_object(state, index, Kind::kind));
  }
  template <std::derived_from<Object> Kind>
  std::shared_ptr<Kind> shared(int index) const {
    return std::static_pointer_cast<Kind>(object<Kind>(index).shared_from_this());
  }
  [[noreturn]] void wrong_type(int index, const char* expected) const;

  // Returns the length of a table, as the # operator does.
  int length(int index) const;
  // These two push a value from a table, and return its index. Read it with the functions above, and then pop it.
  int item(int index, int position) const;
  int field(int index, const char* key) const;
  void pop(int count = 1) const { lua_pop(state, count); }
  // Pushes each item of a table in turn, and calls `visit` with its index. Whatever `visit` pushes is popped too.
  template <class Visit>
  void for_each_item(int index, const Visit& visit) const {
    for (int position = 1, size = length(index), top = count(); position <= size; ++position, lua_settop(state, top))
      visit(item(index, position));
  }
  // For a function that accepts either f(a, b, c) or f({a, b, c}): calls `visit` with the index of each value.
  template <class Visit>
  void for_each(int first, const Visit& visit) const {
    if (is_table(first)) return for_each_item(first, visit);
    for (int index = first, last = count(); index <= last; ++index) visit(index);
  }
  // Whether `test` holds for any of those values. All are tested, so that a wrong one always raises its error.
  template <class Test>
  bool any_of(int first, const Test& test) const {
    bool found = false;
    for_each(first, [&](int index) { found = test(index) || found; });
    return found;
  }
  // Reads numbers in either of those two forms.
  std::vector<float> floats(int first) const;

  // Pushes each value. A Vec2, a pair, a tuple or an array becomes several values, and a vector becomes one table.
  template <class... Values>
  Results push(const Values&... values) const {
    const int before = count();
    (push_one(values), ...);
    return {count() - before};
  }
  // Pushes each element of a range. The range is copied, because a push can run a finaliser that changes the original.
  template <class Range>
  Results push_each(Range range) const {  // NOLINT(performance-unnecessary-value-param)
    const int before = count();
    for (const auto& value : range) push_one(value);
    return {count() - before};
  }
  // Pushes a table with one item for each element of a range. `push_item` must push that item.
  template <class Range, class PushItem>
  Results push_list(const Range& range, const PushItem& push_item) const {
    lua_createtable(state, static_cast<int>(range.size()), 0);
    int position = 0;
    for (const typename Range::value_type& value : range) {
      push_item(value);
      lua_rawseti(state, -2, ++position);
    }
    return {1};
  }
  // Pushes the argument if it is a table, and otherwise a new table. Many getters let the caller supply one to fill.
  void push_table(int index) const { is_table(index) ? lua_pushvalue(state, index) : lua_newtable(state); }
  // Sets a field of the table on top of the stack.
  template <class Value>
  void set(const char* key, const Value& value) const {
    push_one(value);
    lua_setfield(state, -2, key);
  }

  lua_State* const state;
  Game& game;

 private:
  template <class Value>
  void push_one(const Value& value) const {
    luaL_checkstack(state, 2, nullptr);
    if constexpr (std::same_as<Value, bool>) {
      lua_pushboolean(state, value ? 1 : 0);
    } else if constexpr (std::is_arithmetic_v<Value>) {
      lua_pushnumber(state, static_cast<double>(value));
    } else if constexpr (std::same_as<Value, std::nullptr_t>) {
      lua_pushnil(state);
    } else if constexpr (std::same_as<Value, void*>) {
      lua_pushlightuserdata(state, value);
    } else if constexpr (std::convertible_to<const Value&, std::string_view>) {
      const std::string_view text = value;
      lua_pushlstring(state, text.data(), text.size());
    } else if constexpr (NamedEnum<Value>) {
      push_one(name_of(value));
    } else if constexpr (std::convertible_to<const Value&, std::shared_ptr<Object>>) {
      push_object(state, value);
    } else if constexpr (requires { value.push(*this); }) {
      value.push(*this);
    } else if constexpr (std::same_as<Value, Vec2>) {
      push(value.x, value.y);
    } else if constexpr (requires { value.has_value(); }) {
      value.has_value() ? push_one(*value) : push_one(nullptr);
    } else if constexpr (requires { std::tuple_size<Value>::value; }) {
      std::apply([this](const auto&... parts) { this->push(parts...); }, value);
    } else {
      push_list(value, [this](const auto& item) { this->push_one(item); });
    }
  }
};

}  // namespace coinop::lua
