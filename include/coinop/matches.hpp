// What a query found.
#pragma once

#include <cstddef>
#include <vector>

namespace coinop {

// Memory that is kept for the next to ask, on any thread.
void* borrow_memory(std::size_t bytes, std::size_t alignment);
void return_memory(void* memory, std::size_t bytes, std::size_t alignment);

template <class T>
struct Recycled {
  using value_type = T;

  Recycled() = default;
  template <class Other>
  Recycled(const Recycled<Other>& /*other*/) {}

  T* allocate(std::size_t count) { return static_cast<T*>(borrow_memory(count * sizeof(T), alignof(T))); }
  void deallocate(T* items, std::size_t count) { return_memory(items, count * sizeof(T), alignof(T)); }
  friend bool operator==(Recycled, Recycled) = default;
};

// A vector of the caller's own, which costs no allocation once the game has asked such a question before.
template <class T>
using Matches = std::vector<T, Recycled<T>>;

}  // namespace coinop
