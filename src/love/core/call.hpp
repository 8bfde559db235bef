// One call from Lua: its arguments, counted from 1, and its results.
//
// A reader raises a Lua error for a wrong argument, in LÖVE's words. That unwinds C++ frames as an exception does, but
// only `catch (...)` would stop it, so never use that here. To fail for any other reason, throw an Error.
#pragma once

#include <array>
#include <concepts>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <tuple>
#include <vector>

#include "coinop/error.hpp"
#include "coinop/math.hpp"
#include "love/core/game.hpp"
#include "love/core/object.hpp"

namespace coinop::love {

// What Lua calls the values of an enum, in their order from 0. Give an enum `Names names_of(Enum)` in its namespace.
struct Names {
  const char* what;  // for messages: "draw mode"
  std::span<const std::string_view> names;
};
template <class Enum>
concept Named = requires(Enum value) {
  { names_of(value) } -> std::same_as<Names>;
};

// Returned by a function that has pushed its own results.
struct Results {
  int count = 0;
};

// Cut towards zero and kept within an int's range. NaN gives 0.
int whole_number(double value);

class Call {
 public:
  Call(lua_State* state, Game& game) : state(state), game(game) {}

  // With whatever has been pushed since the call began.
  int count() const { return lua_gettop(state); }
  // Neither nil nor left out.
  bool has(int index) const { return !lua_isnoneornil(state, index); }
  bool is_table(int index) const { return lua_istable(state, index); }
  // A string of digits is both.
  bool is_number(int index) const { return lua_isnumber(state, index) != 0; }
  bool is_string(int index) const { return lua_type(state, index) == LUA_TSTRING; }

  double number(int index) const { return luaL_checknumber(state, index); }
  double number(int index, double otherwise) const { return luaL_optnumber(state, index, otherwise); }
  // Beyond a float's range it is infinite.
  float real(int index) const { return static_cast<float>(number(index)); }
  float real(int index, float otherwise) const { return static_cast<float>(number(index, otherwise)); }
  int integer(int index) const { return whole_number(number(index)); }
  int integer(int index, int otherwise) const { return has(index) ? integer(index) : otherwise; }
  // LÖVE 11 takes only true or false. Older versions take any value, as a Lua condition does.
  bool boolean(int index) const;
  // Anything but a boolean gives `otherwise`.
  bool boolean(int index, bool otherwise) const;
  // A number becomes a string, in place. Valid, and followed by a zero byte, while the value is on the stack.
  std::string_view text(int index) const;
  // The error for another name lists the right ones.
  std::size_t choice(int index, const Names& names) const;
  template <Named Enum>
  Enum choice(int index) const {
    return static_cast<Enum>(choice(index, names_of(Enum{})));
  }
  template <Named Enum>
  Enum choice(int index, Enum otherwise) const {
    return has(index) ? choice<Enum>(index) : otherwise;
  }
  template <std::derived_from<Object> Kind>
  Kind& object(int index) const {
    return static_cast<Kind&>(check_object(state, index, Kind::kind));
  }
  // Null if it is anything else.
  template <std::derived_from<Object> Kind>
  Kind* test(int index) const {
    return static_cast<Kind*>(test_object(state, index, Kind::kind));
  }
  template <std::derived_from<Object> Kind>
  std::shared_ptr<Kind> shared(int index) const {
    return std::static_pointer_cast<Kind>(object<Kind>(index).shared_from_this());
  }

  // Of a table's list part.
  int length(int index) const;
  // These push a value of a table, and give its index. Read it with the functions above, then pop it.
  int item(int index, int position) const;
  int field(int index, const char* key) const;
  void pop(int count = 1) const { lua_pop(state, count); }
  // The arguments from `index` on or, if that one is a table, its list.
  std::vector<float> reals(int index) const;

  [[noreturn]] void wrong_type(int index, const char* expected) const;

  // Pushes each value. A Vec2, a pair, a tuple or an array is several results, and a vector is a list.
  template <class... Values>
  Results give(const Values&... values) const {
    const int before = count();
    (push(values), ...);
    return {count() - before};
  }
  // Into the table on top of the stack.
  template <class Value>
  void set(const char* key, const Value& value) const {
    push(value);
    lua_setfield(state, -2, key);
  }

  lua_State* const state;
  Game& game;

 private:
  template <class Value>
  void push(const Value& value) const {
    luaL_checkstack(state, 2, nullptr);
    if constexpr (std::same_as<Value, bool>) {
      lua_pushboolean(state, value ? 1 : 0);
    } else if constexpr (std::is_arithmetic_v<Value>) {
      lua_pushnumber(state, static_cast<double>(value));
    } else if constexpr (std::same_as<Value, std::nullptr_t>) {
      lua_pushnil(state);
    } else if constexpr (std::convertible_to<const Value&, std::string_view>) {
      const std::string_view text = value;
      lua_pushlstring(state, text.data(), text.size());
    } else if constexpr (Named<Value>) {
      push(names_of(value).names[static_cast<std::size_t>(value)]);
    } else if constexpr (std::convertible_to<const Value&, std::shared_ptr<Object>>) {
      push_object(state, value);
    } else if constexpr (std::same_as<Value, Reference>) {
      value.push(state);
    } else if constexpr (std::same_as<Value, Vec2>) {
      give(value.x, value.y);
    } else if constexpr (requires { value.has_value(); }) {
      value.has_value() ? push(*value) : push(nullptr);
    } else if constexpr (requires { std::tuple_size<Value>::value; }) {
      std::apply([this](const auto&... parts) { this->give(parts...); }, value);
    } else {
      push_list(value);
    }
  }
  template <class List>
  void push_list(const List& list) const {
    lua_createtable(state, static_cast<int>(list.size()), 0);
    int position = 0;
    for (const typename List::value_type& value : list) {
      push(value);
      lua_rawseti(state, -2, ++position);
    }
  }
};

}  // namespace coinop::love
