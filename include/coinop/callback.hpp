/// @file
/// A non-owning reference to a lambda, for functions that call the lambda before they return. docs/drawing.md shows
/// such functions in use.
#pragma once

#include <concepts>
#include <utility>

namespace coinop {

/// A non-owning reference to a function object with the given signature, like C++26's `std::function_ref`.
template <class Signature>
class Callback;

/// Refers to a function object without copying it or allocating. Use it only as a parameter, because it dangles once
/// the function object is destroyed. To keep a lambda for later, use Job.
template <class Result, class... Arguments>
class Callback<Result(Arguments...)> {
 public:
  /// Refers to `function`, which must outlive this object and be callable when const.
  template <std::invocable<Arguments...> Function>
  Callback(const Function& function)
      : function_(&function), call_([](const void* stored, Arguments... arguments) -> Result {
          return (*static_cast<const Function*>(stored))(std::forward<Arguments>(arguments)...);
        }) {}

  /// Calls the function object, and returns its result.
  Result operator()(Arguments... arguments) const { return call_(function_, std::forward<Arguments>(arguments)...); }

 private:
  const void* function_;
  Result (*call_)(const void*, Arguments...);
};

}  // namespace coinop
