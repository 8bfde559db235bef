// Fast paths: a second way to call a bound function, for those that games call thousands of times in a frame.
//
// LuaJIT cannot compile a call to a lua_CFunction, so each such call ends the trace and returns to the interpreter. It
// can compile a call through its FFI, into one machine-level call with the arguments in registers. So for a fast path,
// the templates here generate a C entry point that accepts only pointers and doubles, and a description of the
// signature. From that description, luajit/ffi_wrappers.lua generates a Lua wrapper that checks the arguments' types
// and calls the entry point. There are two ways to ask for one in a list of bindings:
//
//   fast("translate", [](Graphics& graphics, Vec2 offset) { ... }),   one lambda serves as both paths
//
//   {"setScissor", set_scissor},                                      a function with several forms, and then
//   fast_overload("setScissor", [](Graphics& graphics) { ... }),      a fast path for each common form
//
// A fast path is used only if the arguments have exactly its types, and there are no others. Any other call, such as
// one with a numeric string or a mistake, goes to the plain binding, so only that reports wrong arguments.
//
// A fast path runs in the middle of compiled Lua, so it must not touch the Lua state, nor destroy a Reference. It may
// throw. Its parameters are as in binding.hpp, except that there is no Call& and that only numbers and enums may be
// optional. It may also have a PointList, an InTable, or a struct that lists its fields' types in a tuple called
// `Parts`. Its result is void, Handled, or up to eight numbers, booleans, enums and objects. A function that returns an
// object must have no side effects, because the plain binding repeats the call if that object has no proxy yet.
#pragma once

#include <cmath>
#include <exception>
#include <limits>

#include "lua/binding.hpp"
#include "os/runtime.hpp"

namespace coinop::lua {

// A parameter for x and y pairs, which are either the remaining arguments or the items of one table.
using PointList = std::span<const Vec2>;
// A parameter for a table, whose items fill the parameters after it.
struct InTable {};

// What a fast path does with an argument that is nil or missing: leave the call to the plain binding, pass an empty
// optional, or pass 0, 1 or the argument before it.
enum class IfNil : std::uint8_t { decline, absent, zero, one, previous };
constexpr EnumNames names_of(IfNil /*value*/) { return {"default", "decline absent zero one previous"}; }
// In a struct's `Parts`, these stand for a double with a default value.
template <IfNil Value>
struct Or {
  static constexpr IfNil if_nil = Value;
};
using OrZero = Or<IfNil::zero>;
using OrOne = Or<IfNil::one>;
using OrPrevious = Or<IfNil::previous>;

// A fast path that has changed nothing may return `no`, to leave the call to the plain binding.
enum class Handled : std::uint8_t { no, yes };

// The memory that a Lua state shares with its fast paths. ffi_wrappers.lua knows the layout of the first two members.
struct FfiContext {
  std::array<double, 8> results{};
  std::array<Vec2, 32> points{};  // a PointList is copied here
  Game* game = nullptr;
  std::exception_ptr failure{};  // an exception must not unwind through compiled Lua, so it waits here
};

// Describes one Lua argument or result to ffi_wrappers.lua.
struct ValueInfo {
  enum class Kind : std::uint8_t { number, boolean, choice, text, object, points, table };

  Kind kind = Kind::number;
  IfNil if_nil = IfNil::decline;
  const EnumNames* names = nullptr;  // for a choice
};
constexpr EnumNames names_of(ValueInfo::Kind /*value*/) {
  return {"kind", "number boolean choice text object points table"};
}

struct ValueList {
  constexpr void add(ValueInfo value) {
    items.at(count++) = value;
    if (value.kind == ValueInfo::Kind::text || value.kind == ValueInfo::Kind::object) ++pointers;
    if (value.kind != ValueInfo::Kind::table && value.kind != ValueInfo::Kind::object) ++numbers;
  }

  std::array<ValueInfo, 16> items{};
  std::size_t count = 0;
  // The entry point's parameters are the FfiContext, this many pointers, and then this many doubles. A string needs one
  // of each, for its bytes and its length.
  std::size_t pointers = 0;
  std::size_t numbers = 0;
};

struct FastPath {
  ValueList parameters;
  ValueList results;
  binding::ErasedFunction entry;  // returns a fast_path::Status
};

// Returns the private functions that ffi_wrappers.lua needs.
Functions fast_path_functions();
// Adds a fast path to the function `name` in the table on top of the stack.
void add_fast_path(lua_State* state, const char* name, const FastPath& path);

namespace fast_path {

enum Status : std::uint8_t { declined, done, failed };

// An arbitrary number that stands for nil among the doubles. A special NaN would not do, as LuaJIT may change its bits.
inline constexpr double absent = -0x1.5A3C96E1B78D4p+1021;

template <class Value>
concept SmartPointer = requires { typename Value::element_type; };
template <class Value>
concept Optional = requires(Value value) { value.has_value(); };
template <class Value>
concept Defaulted = requires { Value::if_nil; };
template <class Value>
concept Composed = requires { typename Value::Parts; };
template <class Value>
concept Tuple = requires { std::tuple_size<Value>::value; };

// Appends the Lua values that a C++ parameter or result stands for.
template <class Given>
constexpr void describe(ValueList& list) {
  using Value = std::remove_cvref_t<Given>;
  using Kind = ValueInfo::Kind;
  if constexpr (std::same_as<Value, bool>) {
    list.add({Kind::boolean});
  } else if constexpr (std::is_arithmetic_v<Value>) {
    list.add({Kind::number});
  } else if constexpr (NamedEnum<Value>) {
    list.add({.kind = Kind::choice, .names = &enum_names<Value>});
  } else if constexpr (std::same_as<Value, Vec2>) {
    describe<std::array<float, 2>>(list);
  } else if constexpr (std::same_as<Value, std::string_view>) {
    list.add({Kind::text});
  } else if constexpr (std::same_as<Value, PointList>) {
    list.add({Kind::points});
  } else if constexpr (std::same_as<Value, InTable>) {
    list.add({Kind::table});
  } else if constexpr (std::derived_from<std::remove_pointer_t<Value>, Object> || SmartPointer<Value>) {
    list.add({Kind::object});
  } else if constexpr (Optional<Value>) {
    static_assert(std::is_scalar_v<typename Value::value_type>);
    describe<typename Value::value_type>(list);
    list.items.at(list.count - 1).if_nil = IfNil::absent;
  } else if constexpr (Defaulted<Value>) {
    list.add({Kind::number, Value::if_nil});
  } else if constexpr (Composed<Value>) {
    describe<typename Value::Parts>(list);
  } else if constexpr (Tuple<Value>) {
    [&]<std::size_t... Index>(std::index_sequence<Index...>) {
      (describe<std::tuple_element_t<Index, Value>>(list), ...);
    }(std::make_index_sequence<std::tuple_size_v<Value>>());
  } else {
    static_assert(std::is_void_v<Value> || std::same_as<Value, Handled> || std::same_as<Value, Game> ||
                  std::derived_from<Value, Module>);
  }
}

template <class... Values>
constexpr ValueList describe_all() {
  ValueList list;
  (describe<Values>(list), ...);
  return list;
}

// The first pass over the parameters: appends a module or an object to `resolved`, or returns false to decline the
// call. The wrapper has checked that an object is a Proxy, but not its type, nor whether it has been released. Only the
// plain binding creates a module.
template <class Value>
[[gnu::always_inline]] inline bool resolve(const FfiContext& context, const void* const*& pointers, void**& resolved) {
  if constexpr (std::derived_from<Value, Module>) {
    return (*resolved++ = context.game->made<Value>()) != nullptr;
  } else if constexpr (std::derived_from<Value, Object>) {
    const auto& proxy = *static_cast<const Proxy*>(*pointers++);
    if (!proxy.object || !proxy.type->is(Value::kind)) return false;
    *resolved++ = static_cast<Value*>(proxy.object.get());
  } else if constexpr (std::same_as<Value, std::string_view>) {
    ++pointers;
  }
  return true;
}

// Points to the next unread argument of each kind. Everything that uses it is inlined, so the compiler removes both it
// and the arrays that it points into.
struct Arguments {
  FfiContext& context;
  const void* const* pointers;
  const double* numbers;
  void* const* resolved;
};

// The second pass: converts the next arguments to a parameter's type.
template <class Parameter>
[[gnu::always_inline]] inline Parameter read(Arguments& next);

template <class Value, class... Parts>
[[gnu::always_inline]] inline Value compose(Arguments& next, std::type_identity<std::tuple<Parts...>> /*parts*/) {
  return Value{read<std::conditional_t<Defaulted<Parts>, double, Parts>>(next)...};
}

template <class Parameter>
[[gnu::always_inline]] inline Parameter read(Arguments& next) {
  using Value = std::remove_cvref_t<Parameter>;
  if constexpr (std::same_as<Value, Game>) {
    return *next.context.game;
  } else if constexpr (std::derived_from<Value, Module> || std::derived_from<Value, Object>) {
    if constexpr (std::derived_from<Value, Object>) ++next.pointers;
    return *static_cast<Value*>(*next.resolved++);
  } else if constexpr (std::same_as<Value, int>) {
    return to_int(*next.numbers++);
  } else if constexpr (std::is_floating_point_v<Value>) {
    return static_cast<Value>(*next.numbers++);
  } else if constexpr (std::is_scalar_v<Value>) {
    return static_cast<Value>(static_cast<int>(*next.numbers++));
  } else if constexpr (std::same_as<Value, Vec2>) {
    return Vec2{read<float>(next), read<float>(next)};
  } else if constexpr (std::same_as<Value, std::string_view>) {
    return {static_cast<const char*>(*next.pointers++), static_cast<std::size_t>(*next.numbers++)};
  } else if constexpr (std::same_as<Value, PointList>) {
    return {next.context.points.data(), static_cast<std::size_t>(*next.numbers++)};
  } else if constexpr (std::same_as<Value, InTable>) {
    return {};
  } else if constexpr (Composed<Value>) {
    return compose<Value>(next, std::type_identity<typename Value::Parts>());
  } else {
    if (std::bit_cast<std::uint64_t>(*next.numbers) != std::bit_cast<std::uint64_t>(absent))
      return read<typename Value::value_type>(next);
    ++next.numbers;
    return std::nullopt;
  }
}

// Appends a result to the FfiContext's, as one or more doubles.
template <class Value>
void write(double*& results, const Value& value) {
  if constexpr (std::is_floating_point_v<Value>) {
    // LuaJIT encodes its other types as NaNs (NaN boxing), so it must be given only the canonical one.
    *results++ = std::isnan(value) ? std::copysign(std::numeric_limits<double>::quiet_NaN(), value) : value;
  } else if constexpr (std::is_pointer_v<Value>) {
    *results++ = proxy_key(value);
  } else if constexpr (std::is_scalar_v<Value>) {
    *results++ = static_cast<double>(value);
  } else if constexpr (std::same_as<Value, Vec2>) {
    write(results, std::array{value.x, value.y});
  } else if constexpr (SmartPointer<Value>) {
    write(results, value.get());
  } else {
    std::apply([&](const auto&... parts) { (write(results, parts), ...); }, value);
  }
}

// Generates the entry point for a lambda. It is given the lambda's type, and not a pointer, so the body can be inlined.
template <class Lambda, class Signature = decltype(+Lambda())>
struct Entry;

template <class Lambda, class Result, class... Parameters>
struct Entry<Lambda, Result (*)(Parameters...)> {
  static constexpr ValueList parameters = describe_all<Parameters...>();

  // As in binding::Invocation, a constructor makes the call so that the arguments are read from left to right.
  [[gnu::always_inline]] Entry([[maybe_unused]] FfiContext& context, binding::Stored<Parameters>&&... values) {
    if constexpr (std::is_void_v<Result>) {
      Lambda()(values...);
    } else if constexpr (std::same_as<Result, Handled>) {
      if (Lambda()(values...) == Handled::no) status = declined;
    } else {
      double* results = context.results.data();
      write(results, Lambda()(values...));
    }
  }

  // Expanding this over a sequence of N indices declares N parameters of one type.
  template <class Type, std::size_t>
  using Each = Type;

  template <std::size_t... Pointer, std::size_t... Number>
  static binding::ErasedFunction entry(std::index_sequence<Pointer...> /*pointers*/,
                                       std::index_sequence<Number...> /*numbers*/) {
    return reinterpret_cast<binding::ErasedFunction>(
        +[](FfiContext& context, Each<const void*, Pointer>... given_pointers, Each<double, Number>... given) -> int {
          const std::array<const void*, sizeof...(Pointer)> pointers{given_pointers...};
          const std::array<double, sizeof...(Number)> numbers{given...};
          [[maybe_unused]] const void* const* next_pointer = pointers.data();
          std::array<void*, sizeof...(Parameters)> resolved{};
          [[maybe_unused]] void** next_resolved = resolved.data();
          if (!(resolve<std::remove_cvref_t<Parameters>>(context, next_pointer, next_resolved) && ...)) return declined;
          try {
            [[maybe_unused]] Arguments arguments{context, pointers.data(), numbers.data(), resolved.data()};
            return Entry{context, read<binding::Stored<Parameters>>(arguments)...}.status;
          } catch (const std::exception&) {
            context.failure = std::current_exception();
            return failed;
          }
        });
  }

  static const FastPath* path() {
    // A browser has no FFI, so its download is spared the entry points.
    if constexpr (os::is_browser) {
      return nullptr;
    } else {
      static const FastPath made{
          parameters, describe_all<Result>(),
          entry(std::make_index_sequence<parameters.pointers>(), std::make_index_sequence<parameters.numbers>())};
      return &made;
    }
  }

  Status status = done;
};

}  // namespace fast_path

// Adds a fast path to the function of this name, which must come earlier in the list. Overloads are tried in order.
template <class Lambda>
Function fast_overload(const char* name, Lambda /*lambda*/) {
  return {name, fast_path::Entry<Lambda>::path()};
}

// Binds a function, and gives it a fast path with the same signature.
template <class Lambda>
Function fast(const char* name, Lambda lambda) {
  Function function(name, lambda);
  function.fast_path = fast_path::Entry<Lambda>::path();
  return function;
}

}  // namespace coinop::lua
