/// @file
/// An owning wrapper for a lambda that is called later, as by a timer. See docs/kit.md.
#pragma once

#include <concepts>
#include <memory>
#include <type_traits>
#include <utility>

#include "coinop/matches.hpp"

namespace coinop {

/// Stores a function object that accepts `Arguments` and whose result is ignored. Unlike `std::function`, it uses
/// recycled memory, and its copies share one function object.
template <class... Arguments>
class Job {
 public:
  /// Makes an empty job.
  Job() = default;
  /// Stores `function`. A null pointer or an empty `std::function` makes an empty job.
  template <class Function>
    requires(!std::same_as<Function, Job> && std::invocable<Function&, Arguments...>)
  Job(Function function) {
    if constexpr (std::is_pointer_v<Function> || requires { function.target_type(); }) {
      if (!function) return;
    }
    function_ = std::allocate_shared<Function>(Recycled<Function>(), std::move(function));
    call_ = [](void* stored, Arguments... arguments) { (*static_cast<Function*>(stored))(arguments...); };
  }

  /// Returns whether the job holds a function.
  explicit operator bool() const { return function_ != nullptr; }
  /// Calls the function. The job must not be empty.
  void operator()(Arguments... arguments) const { call_(function_.get(), arguments...); }

 private:
  std::shared_ptr<void> function_;
  void (*call_)(void*, Arguments...) = nullptr;
};

}  // namespace coinop
