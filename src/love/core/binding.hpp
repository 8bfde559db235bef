// Makes Lua functions of C++ ones, by their parameters and result.
//
//   {"getDimensions", [](const Image& image) { return image.size(); }},
//   {"setLineWidth", [](Graphics& graphics, float width) { graphics.pen.width = width; }},
//
// Takes no argument:   Call&, Game&, a Module&
// Takes one:           double, float, int, bool, std::string_view, a Named enum, an Object&, a shared_ptr to an Object,
//                      and std::optional of any but the reference
// Takes two:           Vec2
// The result is nothing, Results, or whatever Call::give takes.
#pragma once

#include <type_traits>
#include <utility>

#include "love/core/call.hpp"

namespace coinop::love {
namespace binding {

using Erased = void (*)();

// `next` is the first argument that has not been taken.
template <class Parameter>
Parameter take(Call& call, int& next) {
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
    return call.real(next++);
  } else if constexpr (std::same_as<Plain, int>) {
    return call.integer(next++);
  } else if constexpr (std::same_as<Plain, bool>) {
    return call.boolean(next++);
  } else if constexpr (std::same_as<Plain, std::string_view>) {
    return call.text(next++);
  } else if constexpr (std::same_as<Plain, Vec2>) {
    return Vec2{take<float>(call, next), take<float>(call, next)};
  } else if constexpr (Named<Plain>) {
    return call.choice<Plain>(next++);
  } else if constexpr (requires { typename Plain::element_type; }) {
    return call.shared<typename Plain::element_type>(next++);
  } else {
    if (call.has(next)) return take<typename Plain::value_type>(call, next);
    next += std::same_as<typename Plain::value_type, Vec2> ? 2 : 1;
    return std::nullopt;
  }
}

// A value that is passed by reference is held here for the length of the call.
template <class Parameter, class Plain = std::remove_cvref_t<Parameter>>
using Held = std::conditional_t<std::same_as<Plain, Call> || std::same_as<Plain, Game> ||
                                    std::derived_from<Plain, Module> || std::derived_from<Plain, Object>,
                                Plain&, Plain>;

template <class Result, class... Parameters>
struct Invocation {
  // Braces at the caller put the arguments in order.
  Invocation(Call& call, Result (*function)(Parameters...), Held<Parameters>&&... values) {
    if constexpr (std::is_void_v<Result>) {
      function(std::forward<Held<Parameters>>(values)...);
    } else if constexpr (std::same_as<Result, Results>) {
      results = function(std::forward<Held<Parameters>>(values)...).count;
    } else {
      results = call.give(function(std::forward<Held<Parameters>>(values)...)).count;
    }
  }

  static int run(Call& call, Erased function) {
    [[maybe_unused]] int next = 1;
    return Invocation{call, reinterpret_cast<Result (*)(Parameters...)>(function),
                      take<Held<Parameters>>(call, next)...}
        .results;
  }

  int results = 0;
};

}  // namespace binding

struct Shortcut;

struct Function {
  template <class Result, class... Parameters>
  Function(const char* name, Result (*function)(Parameters...))
      : name(name),
        run(binding::Invocation<Result, Parameters...>::run),
        function(reinterpret_cast<binding::Erased>(function)) {}
  template <class Lambda>
    requires std::is_class_v<Lambda>
  Function(const char* name, Lambda lambda) : Function(name, +lambda) {}
  Function(const char* name, const Shortcut* shortcut) : name(name), shortcut(shortcut) {}

  const char* name;
  int (*run)(Call&, binding::Erased) = nullptr;
  binding::Erased function = nullptr;
  const Shortcut* shortcut = nullptr;  // see shortcut.hpp
};

using Functions = std::vector<Function>;

// For a module or a type whose functions are in several files.
Functions joined(std::initializer_list<Functions> parts);

// One of love's tables. Once that is filled, `src/love/NAME/NAME.lua` runs, if there is one, with the table and the
// private table as its arguments.
struct Library {
  const char* name;  // "graphics"
  // One whose name starts with "_" goes, without it, into the private table, which only our own Lua sees.
  Functions functions{};
  std::vector<const Type*> types{};
};

}  // namespace coinop::love
