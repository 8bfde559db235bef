// Turns C++ functions into Lua functions. A function's signature says which arguments it accepts and what it returns,
// and templates generate the code that checks and converts them. So most bindings are one line in a list:
//
//   {"getFormat", [](const ImageData& image) { return image.format; }},
//   {"setMeter", [](Units& units, float meter) { units.set_meter(meter); }},
//
// The parameters are filled from left to right. Each consumes this many of Lua's arguments:
//
//   none   Call&, Game&, or a reference to a Module
//   one    double, float, int, bool, std::string_view, a NamedEnum, or a reference or shared_ptr to an Object
//   two    Vec2
//
// A parameter that is not a reference may also be a std::optional, which is empty if its argument is missing or nil.
// The result is void, Results, or anything that Call::push accepts. A lambda must capture nothing, because it is stored
// as a function pointer. fast_path.hpp adds a second, faster way to call the same function.
#pragma once

#include <type_traits>
#include <utility>

#include "lua/call.hpp"

namespace coinop::lua {
namespace binding {

// A function pointer whose real type is known only to the code that was generated for it.
using ErasedFunction = void (*)();

// Reads one parameter. `next` is the index of the first argument that has not been consumed.
template <class Parameter>
Parameter read(Call& call, int& next) {
  using Plain = std::remove_cvref_t<Parameter>;
  if constexpr (std::same_as<Plain, Call>) {
    return call;
  } else if constexpr (std::same_as<Plain, Game>) {
    return call.game;
  } else if constexpr (std::derived_from<Plain, Module>) {
    return call.game.module<Plain>();
  } else if constexpr (std::derived_from<Plain, Object>) {
    return call.object<Plain>(next++);
  } else if constexpr (std::same_as<Plain, double>) {
    return call.number(next++);
  } else if constexpr (std::same_as<Plain, float>) {
    return call.float32(next++);
  } else if constexpr (std::same_as<Plain, int>) {
    return call.integer(next++);
  } else if constexpr (std::same_as<Plain, bool>) {
    return call.boolean(next++);
  } else if constexpr (std::same_as<Plain, std::string_view>) {
    return call.text(next++);
  } else if constexpr (std::same_as<Plain, Vec2>) {
    return Vec2{read<float>(call, next), read<float>(call, next)};
  } else if constexpr (NamedEnum<Plain>) {
    return call.choice<Plain>(next++);
  } else if constexpr (requires { typename Plain::element_type; }) {
    return call.shared<typename Plain::element_type>(next++);
  } else {
    if (call.has(next)) return read<typename Plain::value_type>(call, next);
    next += std::same_as<typename Plain::value_type, Vec2> ? 2 : 1;
    return std::nullopt;
  }
}

// The type in which an argument is kept during the call. Only what already exists somewhere else is kept by reference.
template <class Parameter, class Plain = std::remove_cvref_t<Parameter>>
using Stored = std::conditional_t<std::same_as<Plain, Call> || std::same_as<Plain, Game> ||
                                      std::derived_from<Plain, Module> || std::derived_from<Plain, Object>,
                                  Plain&, Plain>;

// Reads the arguments, calls the function and pushes its results. The call is made in a constructor because C++
// evaluates arguments from left to right only inside braces.
template <class Result, class... Parameters>
struct Invocation {
  Invocation(Call& call, Result (*function)(Parameters...), Stored<Parameters>&&... values) {
    if constexpr (std::is_void_v<Result>) {
      function(std::forward<Stored<Parameters>>(values)...);
    } else if constexpr (std::same_as<Result, Results>) {
      results = function(std::forward<Stored<Parameters>>(values)...).count;
    } else {
      results = call.push(function(std::forward<Stored<Parameters>>(values)...)).count;
    }
  }

  static int run(Call& call, ErasedFunction function) {
    [[maybe_unused]] int next = 1;
    return Invocation{call, reinterpret_cast<Result (*)(Parameters...)>(function),
                      read<Stored<Parameters>>(call, next)...}
        .results;
  }

  int results = 0;
};

}  // namespace binding

struct FastPath;

// One entry in a list of bindings.
struct Function {
  template <class Result, class... Parameters>
  Function(const char* name, Result (*function)(Parameters...))
      : name(name),
        run(binding::Invocation<Result, Parameters...>::run),
        function(reinterpret_cast<binding::ErasedFunction>(function)) {}
  template <class Lambda>
    requires std::is_class_v<Lambda>
  Function(const char* name, Lambda lambda) : Function(name, +lambda) {}
  Function(const char* name, const FastPath* fast_path) : name(name), fast_path(fast_path) {}

  const char* name;
  int (*run)(Call&, binding::ErasedFunction) = nullptr;  // null for an entry that only adds a fast path
  binding::ErasedFunction function = nullptr;
  const FastPath* fast_path = nullptr;
};

using Functions = std::vector<Function>;

// Concatenates lists, for a library or a type whose functions are in several of them.
Functions joined(std::initializer_list<Functions> parts);

// The C++ part of one table of functions, such as love.graphics. vm.hpp says how a library is opened.
struct Library {
  const char* name;  // "graphics"
  // A function whose name starts with "_" goes into the private table instead, without the "_".
  Functions functions{};
  std::vector<const Type*> types{};  // their metatables are created when the library is opened
};

}  // namespace coinop::lua
