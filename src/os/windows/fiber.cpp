// Fibers on Windows' own, which also switch the limits of the stack that exceptions and stack probes consult.
#include "os/fiber.hpp"

#include <exception>
#include <new>
#include <utility>

#include "os/windows/win32.hpp"

namespace coinop::os {
namespace {

// The stack can be this large because it is only reserved, and costs no memory until it is touched.
constexpr std::size_t stack_bytes = 64U << 20U;

// Only a fiber can switch to another, so a thread becomes one when it first resumes a fiber.
void* calling_fiber() {
  if (IsThreadAFiber() == 0) return ConvertThreadToFiberEx(nullptr, FIBER_FLAG_FLOAT_SWITCH);
// GCC takes the read from the thread's own block for a read near the null pointer.
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Warray-bounds"
  return GetCurrentFiber();
#pragma GCC diagnostic pop
}

}  // namespace

struct Fiber::Impl {
  // Returning from here would end the thread.
  static void WINAPI enter(void* self) {
    Fiber& fiber = *static_cast<Fiber*>(self);
    try {
      fiber.impl_->body();
    } catch (const std::exception&) {
      fiber.impl_->failure = std::current_exception();
    }
    fiber.has_ended_ = true;
    for (;;) fiber.suspend();
  }

  std::function<void()> body;
  void* own = nullptr;
  void* caller = nullptr;
  std::exception_ptr failure{};
};

Fiber::Fiber(std::function<void()> body) : impl_(new Impl{std::move(body)}) {
  impl_->own = CreateFiberEx(0, stack_bytes, FIBER_FLAG_FLOAT_SWITCH, Impl::enter, this);
  if (impl_->own == nullptr) throw std::bad_alloc();
}

Fiber::~Fiber() { DeleteFiber(impl_->own); }

void Fiber::resume() {
  impl_->caller = calling_fiber();
  if (impl_->caller == nullptr) throw std::bad_alloc();
  has_started_ = is_running_ = true;
  SwitchToFiber(impl_->own);
  is_running_ = false;
  if (impl_->failure) std::rethrow_exception(std::exchange(impl_->failure, nullptr));
}

void Fiber::suspend() { SwitchToFiber(impl_->caller); }

}  // namespace coinop::os
