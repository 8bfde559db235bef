// Fibers on ucontext. AddressSanitizer must be told of every switch of stacks, or it reports errors that are not there.
#include "os/fiber.hpp"

#include <sys/mman.h>
#include <ucontext.h>

#include <exception>
#include <new>
#include <utility>

#ifdef __SANITIZE_ADDRESS__
#include <sanitizer/asan_interface.h>
#endif

namespace coinop::os {
namespace {

// The stack can be this large because its pages cost no memory until they are touched.
constexpr std::size_t stack_bytes = 64U << 20U;
constexpr std::size_t guard_bytes = 1U << 20U;

// makecontext cannot pass a pointer to the entry function, so the fiber that is being resumed is stored here.
thread_local Fiber* resumed_fiber = nullptr;

}  // namespace

struct Fiber::Impl {
  struct Context {
    ucontext_t registers{};
    const void* stack = nullptr;
    std::size_t stack_size = 0;
  };

  // swapcontext is avoided, because AddressSanitizer's wrapper clears the whole stack's shadow memory on each call.
  static void switch_context(Context& from, Context& to) {
    volatile bool is_back = false;
#ifdef __SANITIZE_ADDRESS__
    void* fake_stack = nullptr;
    __sanitizer_start_switch_fiber(&fake_stack, to.stack, to.stack_size);
#endif
    getcontext(&from.registers);
    if (!is_back) {
      is_back = true;
      setcontext(&to.registers);
    }
#ifdef __SANITIZE_ADDRESS__
    __sanitizer_finish_switch_fiber(fake_stack, &to.stack, &to.stack_size);
#endif
  }

  static void enter() {
    Fiber& fiber = *resumed_fiber;
    Impl& impl = *fiber.impl_;
#ifdef __SANITIZE_ADDRESS__
    __sanitizer_finish_switch_fiber(nullptr, &impl.caller.stack, &impl.caller.stack_size);
#endif
    try {
      impl.body();
    } catch (const std::exception&) {
      impl.failure = std::current_exception();
    }
    fiber.has_ended_ = true;
    fiber.suspend();
  }

  std::function<void()> body;
  void* stack = mmap(nullptr, stack_bytes, PROT_READ | PROT_WRITE,
                     MAP_PRIVATE | MAP_ANONYMOUS | MAP_STACK | MAP_NORESERVE, -1, 0);
  Context own{.stack = stack, .stack_size = stack_bytes};
  Context caller{};
  std::exception_ptr failure{};
};

Fiber::Fiber(std::function<void()> body) : impl_(new Impl{std::move(body)}) {
  if (impl_->stack == MAP_FAILED) throw std::bad_alloc();
  mprotect(impl_->stack, guard_bytes, PROT_NONE);
  ucontext_t& registers = impl_->own.registers;
  getcontext(&registers);
  registers.uc_stack = {.ss_sp = impl_->stack, .ss_flags = 0, .ss_size = stack_bytes};
  makecontext(&registers, Impl::enter, 0);
}

Fiber::~Fiber() {
#ifdef __SANITIZE_ADDRESS__
  __asan_unpoison_memory_region(impl_->stack, stack_bytes);
#endif
  munmap(impl_->stack, stack_bytes);
}

void Fiber::resume() {
  resumed_fiber = this;
  has_started_ = is_running_ = true;
  Impl::switch_context(impl_->caller, impl_->own);
  is_running_ = false;
  if (impl_->failure) std::rethrow_exception(std::exchange(impl_->failure, nullptr));
}

void Fiber::suspend() { Impl::switch_context(impl_->own, impl_->caller); }

}  // namespace coinop::os
