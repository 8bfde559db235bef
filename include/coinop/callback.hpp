// A lambda passed to a function that calls it before it returns. Unlike std::function, it never allocates.
#pragma once

#include <concepts>
#include <utility>

namespace coinop {

template <class Signature>
class Callback;

template <class Result, class... Arguments>
class Callback<Result(Arguments...)> {
 public:
  template <std::invocable<Arguments...> Function>
  Callback(const Function& function)
      : function_(&function), call_([](const void* stored, Arguments... arguments) -> Result {
          return (*static_cast<const Function*>(stored))(std::forward<Arguments>(arguments)...);
        }) {}

  Result operator()(Arguments... arguments) const { return call_(function_, std::forward<Arguments>(arguments)...); }

 private:
  const void* function_;
  Result (*call_)(const void*, Arguments...);
};

}  // namespace coinop
