// A lambda that is kept for later. Unlike std::function it uses recycled memory, and its copies share the lambda.
#pragma once

#include <concepts>
#include <memory>
#include <type_traits>
#include <utility>

#include "coinop/matches.hpp"

namespace coinop {

template <class... Arguments>
class Job {
 public:
  Job() = default;
  template <class Function>
    requires(!std::same_as<Function, Job> && std::invocable<Function&, Arguments...>)
  Job(Function function) {
    // An empty std::function, or a null pointer, makes an empty job.
    if constexpr (std::is_pointer_v<Function> || requires { function.target_type(); }) {
      if (!function) return;
    }
    function_ = std::allocate_shared<Function>(Recycled<Function>(), std::move(function));
    call_ = [](void* stored, Arguments... arguments) { (*static_cast<Function*>(stored))(arguments...); };
  }

  explicit operator bool() const { return function_ != nullptr; }
  void operator()(Arguments... arguments) const { call_(function_.get(), arguments...); }

 private:
  std::shared_ptr<void> function_;
  void (*call_)(void*, Arguments...) = nullptr;
};

}  // namespace coinop
