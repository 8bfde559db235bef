#include "love/program/fiber.hpp"

#include <sys/mman.h>

#include <new>
#include <utility>

#ifdef __SANITIZE_ADDRESS__
#include <sanitizer/asan_interface.h>
#endif

namespace coinop::love {
namespace {

// Pages cost nothing until they are touched.
constexpr std::size_t stack_bytes = 64U << 20U;
constexpr std::size_t guard_bytes = 1U << 20U;

thread_local Fiber* starting = nullptr;

}  // namespace

Fiber::Fiber(std::function<void()> body)
    : body_(std::move(body)),
      stack_(mmap(nullptr, stack_bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_STACK | MAP_NORESERVE,
                  -1, 0)) {
  if (stack_ == MAP_FAILED) throw std::bad_alloc();
  mprotect(stack_, guard_bytes, PROT_NONE);
  getcontext(&inside_.context);
  inside_.context.uc_stack = {.ss_sp = stack_, .ss_flags = 0, .ss_size = stack_bytes};
  inside_.stack = stack_;
  inside_.stack_size = stack_bytes;
  makecontext(&inside_.context, enter, 0);
}

Fiber::~Fiber() {
#ifdef __SANITIZE_ADDRESS__
  __asan_unpoison_memory_region(stack_, stack_bytes);
#endif
  munmap(stack_, stack_bytes);
}

void Fiber::resume() {
  has_begun_ = true;
  starting = this;
  is_running_ = true;
  cross(outside_, inside_);
  is_running_ = false;
  if (failure_) std::rethrow_exception(std::exchange(failure_, nullptr));
}

void Fiber::suspend() { cross(inside_, outside_); }

void Fiber::enter() {
  Fiber& fiber = *starting;
#ifdef __SANITIZE_ADDRESS__
  __sanitizer_finish_switch_fiber(nullptr, &fiber.outside_.stack, &fiber.outside_.stack_size);
#endif
  try {
    fiber.body_();
  } catch (const std::exception&) {
    fiber.failure_ = std::current_exception();
  }
  fiber.has_ended_ = true;
  fiber.suspend();
}

// Not swapcontext: AddressSanitizer's wrapper round that clears the whole stack's shadow each time.
void Fiber::cross(Side& from, Side& to) {
  volatile bool is_back = false;
#ifdef __SANITIZE_ADDRESS__
  void* own_frames = nullptr;
  __sanitizer_start_switch_fiber(&own_frames, to.stack, to.stack_size);
#endif
  getcontext(&from.context);
  if (!is_back) {
    is_back = true;
    setcontext(&to.context);
  }
#ifdef __SANITIZE_ADDRESS__
  __sanitizer_finish_switch_fiber(own_frames, &to.stack, &to.stack_size);
#endif
}

}  // namespace coinop::love
