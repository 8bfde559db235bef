// A second way into a function. LuaJIT cannot compile a call through Lua's C API, but it can compile one through its
// FFI.
//
//   quick("translate", [](Graphics& graphics, Vec2 offset) { ... }),          both ways in
//   shortcut_to("setColor", [](Graphics& graphics, InTable, float r, ...) {}),  one form of the function listed before
//   it
//
// A shortcut is taken only for arguments of exactly its types, and no more of them. All else, numeric strings and
// mistakes too, goes the plain way. It runs inside compiled Lua, so it must not touch the Lua state, nor let go of a
// Reference. It may throw.
//
// Parameters are as in binding.hpp, without Call&, and only numbers and enums may be optional. There are also
// PointList, InTable, and any type that is built from a tuple of others, its `Parts`. The result is nothing, Taken, or
// numbers, booleans, enums and objects. A function that gives an object must change nothing, as it runs again the plain
// way if Lua does not hold that object yet.
#pragma once

#include <cmath>
#include <exception>
#include <limits>

#include "love/core/binding.hpp"

namespace coinop::love {

// The rest of the arguments, or a table's list, in pairs.
using PointList = std::span<const Vec2>;
// The argument is a table, whose items are the parameters that follow.
struct InTable {};
enum class Otherwise : std::uint8_t { refuse, absent, zero, one, last };
// Among Parts, a double that may be nil. The last is the number before it.
template <Otherwise Value>
struct Or {
  static constexpr Otherwise otherwise = Value;
};
using OrZero = Or<Otherwise::zero>;
using OrOne = Or<Otherwise::one>;
using OrLast = Or<Otherwise::last>;
// With `no`, a shortcut that has done nothing leaves the call to the plain way.
enum class Taken : std::uint8_t { no, yes };

// What a Lua state and its shortcuts share. shortcuts.lua knows the first two members.
struct Exchange {
  std::array<double, 8> results{};
  std::array<Vec2, 32> points{};
  Game* game = nullptr;
  std::exception_ptr failure{};
};

// What shortcuts.lua needs to know of a parameter or a result.
struct Slot {
  enum class Kind : std::uint8_t { number, boolean, choice, text, object, points, table };

  Kind kind = Kind::number;
  Otherwise otherwise = Otherwise::refuse;
  Names (*names)() = nullptr;
};

struct Slots {
  constexpr void add(Slot slot) {
    items.at(count++) = slot;
    if (slot.kind == Slot::Kind::text || slot.kind == Slot::Kind::object) ++pointers;
    if (slot.kind != Slot::Kind::table && slot.kind != Slot::Kind::object) ++numbers;
  }

  std::array<Slot, 16> items{};
  std::size_t count = 0;
  // How many of each the C function takes, in this order, after the Exchange.
  std::size_t pointers = 0;
  std::size_t numbers = 0;
};

struct Shortcut {
  Slots parameters;
  Slots results;
  binding::Erased entry;  // gives a shortcut::Status
};

// Those that shortcuts.lua needs.
Functions shortcut_functions();
// Wraps the function `name` of the table on top of the stack.
void add_shortcut(lua_State* state, const char* name, const Shortcut& shortcut);

namespace shortcut {

enum Status : std::uint8_t { declined, done, failed };

// Stands for nil among the numbers. A NaN would not survive LuaJIT.
inline constexpr double absent = -0x1.5A3C96E1B78D4p+1021;

template <class Value>
concept Pointing = requires { typename Value::element_type; };
template <class Value>
concept Optional = requires(Value value) { value.has_value(); };
template <class Value>
concept Defaulted = requires { Value::otherwise; };
template <class Value>
concept Composed = requires { typename Value::Parts; };
template <class Value>
concept Tuple = requires { std::tuple_size<Value>::value; };

template <class Given>
constexpr void describe(Slots& slots) {
  using Value = std::remove_cvref_t<Given>;
  if constexpr (std::same_as<Value, bool>) {
    slots.add({Slot::Kind::boolean});
  } else if constexpr (std::is_arithmetic_v<Value>) {
    slots.add({Slot::Kind::number});
  } else if constexpr (Named<Value>) {
    slots.add({.kind = Slot::Kind::choice, .names = [] { return names_of(Value{}); }});
  } else if constexpr (std::same_as<Value, Vec2>) {
    describe<std::array<float, 2>>(slots);
  } else if constexpr (std::same_as<Value, std::string_view>) {
    slots.add({Slot::Kind::text});
  } else if constexpr (std::same_as<Value, PointList>) {
    slots.add({Slot::Kind::points});
  } else if constexpr (std::same_as<Value, InTable>) {
    slots.add({Slot::Kind::table});
  } else if constexpr (std::derived_from<std::remove_pointer_t<Value>, Object> || Pointing<Value>) {
    slots.add({Slot::Kind::object});
  } else if constexpr (Optional<Value>) {
    static_assert(std::is_scalar_v<typename Value::value_type>);
    describe<typename Value::value_type>(slots);
    slots.items.at(slots.count - 1).otherwise = Otherwise::absent;
  } else if constexpr (Defaulted<Value>) {
    slots.add({Slot::Kind::number, Value::otherwise});
  } else if constexpr (Composed<Value>) {
    describe<typename Value::Parts>(slots);
  } else if constexpr (Tuple<Value>) {
    [&]<std::size_t... Index>(std::index_sequence<Index...>) {
      (describe<std::tuple_element_t<Index, Value>>(slots), ...);
    }(std::make_index_sequence<std::tuple_size_v<Value>>());
  } else {
    static_assert(std::is_void_v<Value> || std::same_as<Value, Taken> || std::same_as<Value, Game> ||
                  std::derived_from<Value, Module>);
  }
}

template <class... Values>
constexpr Slots slots_of() {
  Slots slots;
  (describe<Values>(slots), ...);
  return slots;
}

// The arguments that have not been taken.
struct Rest {
  Exchange& exchange;
  const void* const* pointers;
  const double* numbers;
  void* const* found;  // modules and objects
};

// Lua has checked all but an object's type, and whether it was released. Making a module is left to the plain way.
template <class Value>
[[gnu::always_inline]] inline bool find(const Exchange& exchange, const void* const*& pointers, void**& found) {
  if constexpr (std::derived_from<Value, Module>) {
    return (*found++ = exchange.game->made<Value>()) != nullptr;
  } else if constexpr (std::derived_from<Value, Object>) {
    const auto& proxy = *static_cast<const Proxy*>(*pointers++);
    if (!proxy.object || !proxy.type->is(Value::kind)) return false;
    *found++ = static_cast<Value*>(proxy.object.get());
  } else if constexpr (std::same_as<Value, std::string_view>) {
    ++pointers;
  }
  return true;
}

template <class Parameter>
[[gnu::always_inline]] inline Parameter take(Rest& rest);

template <class Value, class... Parts>
[[gnu::always_inline]] inline Value compose(Rest& rest, std::type_identity<std::tuple<Parts...>> /*parts*/) {
  return Value{take<std::conditional_t<Defaulted<Parts>, double, Parts>>(rest)...};
}

template <class Parameter>
[[gnu::always_inline]] inline Parameter take(Rest& rest) {
  using Value = std::remove_cvref_t<Parameter>;
  if constexpr (std::same_as<Value, Game>) {
    return *rest.exchange.game;
  } else if constexpr (std::derived_from<Value, Module> || std::derived_from<Value, Object>) {
    if constexpr (std::derived_from<Value, Object>) ++rest.pointers;
    return *static_cast<Value*>(*rest.found++);
  } else if constexpr (std::same_as<Value, int>) {
    return whole_number(*rest.numbers++);
  } else if constexpr (std::is_floating_point_v<Value>) {
    return static_cast<Value>(*rest.numbers++);
  } else if constexpr (std::is_scalar_v<Value>) {
    return static_cast<Value>(static_cast<int>(*rest.numbers++));
  } else if constexpr (std::same_as<Value, Vec2>) {
    return Vec2{take<float>(rest), take<float>(rest)};
  } else if constexpr (std::same_as<Value, std::string_view>) {
    return {static_cast<const char*>(*rest.pointers++), static_cast<std::size_t>(*rest.numbers++)};
  } else if constexpr (std::same_as<Value, PointList>) {
    return {rest.exchange.points.data(), static_cast<std::size_t>(*rest.numbers++)};
  } else if constexpr (std::same_as<Value, InTable>) {
    return {};
  } else if constexpr (Composed<Value>) {
    return compose<Value>(rest, std::type_identity<typename Value::Parts>());
  } else {
    if (std::bit_cast<std::uint64_t>(*rest.numbers) != std::bit_cast<std::uint64_t>(absent))
      return take<typename Value::value_type>(rest);
    ++rest.numbers;
    return std::nullopt;
  }
}

template <class Value>
void give(double*& results, const Value& value) {
  if constexpr (std::is_floating_point_v<Value>) {
    // LuaJIT keeps its other types inside NaNs.
    *results++ = std::isnan(value) ? std::copysign(std::numeric_limits<double>::quiet_NaN(), value) : value;
  } else if constexpr (std::is_pointer_v<Value>) {
    *results++ = key_of(value);
  } else if constexpr (std::is_scalar_v<Value>) {
    *results++ = static_cast<double>(value);
  } else if constexpr (std::same_as<Value, Vec2>) {
    give(results, std::array{value.x, value.y});
  } else if constexpr (Pointing<Value>) {
    give(results, value.get());
  } else {
    std::apply([&](const auto&... parts) { (give(results, parts), ...); }, value);
  }
}

template <class Lambda, class Signature = decltype(+Lambda())>
struct Entry;

template <class Lambda, class Result, class... Parameters>
struct Entry<Lambda, Result (*)(Parameters...)> {
  static constexpr Slots parameters = slots_of<Parameters...>();

  // Braces at the caller put the arguments in order.
  [[gnu::always_inline]] Entry([[maybe_unused]] Exchange& exchange, binding::Held<Parameters>&&... values) {
    if constexpr (std::is_void_v<Result>) {
      Lambda()(values...);
    } else if constexpr (std::same_as<Result, Taken>) {
      if (Lambda()(values...) == Taken::no) status = declined;
    } else {
      double* results = exchange.results.data();
      give(results, Lambda()(values...));
    }
  }

  template <class Type, std::size_t>
  using Each = Type;

  template <std::size_t... Pointer, std::size_t... Number>
  static binding::Erased entry(std::index_sequence<Pointer...> /*pointers*/,
                               std::index_sequence<Number...> /*numbers*/) {
    return reinterpret_cast<binding::Erased>(
        +[](Exchange& exchange, Each<const void*, Pointer>... given_pointers, Each<double, Number>... given) -> int {
          const std::array<const void*, sizeof...(Pointer)> pointers{given_pointers...};
          const std::array<double, sizeof...(Number)> numbers{given...};
          [[maybe_unused]] const void* const* next = pointers.data();
          std::array<void*, sizeof...(Parameters)> found{};
          [[maybe_unused]] void** next_found = found.data();
          if (!(find<std::remove_cvref_t<Parameters>>(exchange, next, next_found) && ...)) return declined;
          try {
            [[maybe_unused]] Rest rest{exchange, pointers.data(), numbers.data(), found.data()};
            return Entry{exchange, take<binding::Held<Parameters>>(rest)...}.status;
          } catch (const std::exception&) {
            exchange.failure = std::current_exception();
            return failed;
          }
        });
  }

  static const Shortcut* shortcut() {
    static const Shortcut made{
        parameters, slots_of<Result>(),
        entry(std::make_index_sequence<parameters.pointers>(), std::make_index_sequence<parameters.numbers>())};
    return &made;
  }

  Status status = done;
};

}  // namespace shortcut

template <class Lambda>
Function shortcut_to(const char* name, Lambda /*lambda*/) {
  return {name, shortcut::Entry<Lambda>::shortcut()};
}

template <class Lambda>
Function quick(const char* name, Lambda lambda) {
  Function function(name, lambda);
  function.shortcut = shortcut::Entry<Lambda>::shortcut();
  return function;
}

}  // namespace coinop::love
