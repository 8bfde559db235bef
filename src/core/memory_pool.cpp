#include "core/memory_pool.hpp"

#include <memory_resource>
#include <mutex>

#include "coinop/matches.hpp"

namespace coinop {
namespace {

class CountingResource final : public std::pmr::memory_resource {
 public:
  explicit CountingResource(std::pmr::memory_resource* upstream) : upstream_(upstream) {}

  std::size_t bytes_in_use = 0;

 private:
  void* do_allocate(std::size_t bytes, std::size_t alignment) override {
    void* const memory = upstream_->allocate(bytes, alignment);
    bytes_in_use += bytes;
    return memory;
  }
  void do_deallocate(void* memory, std::size_t bytes, std::size_t alignment) override {
    bytes_in_use -= bytes;
    upstream_->deallocate(memory, bytes, alignment);
  }
  bool do_is_equal(const memory_resource& other) const noexcept override { return this == &other; }

  std::pmr::memory_resource* upstream_;
};

struct MemoryPool {
  std::mutex mutex;
  CountingResource heap{std::pmr::new_delete_resource()};
  std::pmr::unsynchronized_pool_resource pool{{.max_blocks_per_chunk = 0, .largest_required_pool_block = 1 << 20},
                                              &heap};
  CountingResource clients{&pool};
};

// The pool is never destroyed, because a static object may still hold memory from it at exit.
MemoryPool& memory_pool() {
  static auto* const instance = new MemoryPool;
  return *instance;
}

}  // namespace

void* borrow_memory(std::size_t bytes, std::size_t alignment) {
  const std::scoped_lock lock(memory_pool().mutex);
  return memory_pool().clients.allocate(bytes, alignment);
}

void return_memory(void* memory, std::size_t bytes, std::size_t alignment) {
  const std::scoped_lock lock(memory_pool().mutex);
  memory_pool().clients.deallocate(memory, bytes, alignment);
}

std::size_t idle_pool_bytes() {
  const std::scoped_lock lock(memory_pool().mutex);
  return memory_pool().heap.bytes_in_use - memory_pool().clients.bytes_in_use;
}

}  // namespace coinop
