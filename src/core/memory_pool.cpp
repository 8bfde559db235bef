#include "core/memory_pool.hpp"

#include <memory_resource>
#include <mutex>

#include "coinop/matches.hpp"

namespace coinop {
namespace {

class Counted final : public std::pmr::memory_resource {
 public:
  explicit Counted(std::pmr::memory_resource* source) : source_(source) {}

  std::size_t bytes_out = 0;

 private:
  void* do_allocate(std::size_t bytes, std::size_t alignment) override {
    void* const memory = source_->allocate(bytes, alignment);
    bytes_out += bytes;
    return memory;
  }
  void do_deallocate(void* memory, std::size_t bytes, std::size_t alignment) override {
    bytes_out -= bytes;
    source_->deallocate(memory, bytes, alignment);
  }
  bool do_is_equal(const memory_resource& other) const noexcept override { return this == &other; }

  std::pmr::memory_resource* source_;
};

struct Recycler {
  std::mutex mutex;
  Counted heap{std::pmr::new_delete_resource()};
  std::pmr::unsynchronized_pool_resource pool{{.max_blocks_per_chunk = 0, .largest_required_pool_block = 1 << 20},
                                              &heap};
  Counted lent{&pool};
};

// Never destroyed, as a static object may hold matches.
Recycler& recycler() {
  static auto* const only = new Recycler;
  return *only;
}

}  // namespace

void* borrow_memory(std::size_t bytes, std::size_t alignment) {
  const std::scoped_lock lock(recycler().mutex);
  return recycler().lent.allocate(bytes, alignment);
}

void return_memory(void* memory, std::size_t bytes, std::size_t alignment) {
  const std::scoped_lock lock(recycler().mutex);
  recycler().lent.deallocate(memory, bytes, alignment);
}

std::size_t idle_pool_bytes() {
  const std::scoped_lock lock(recycler().mutex);
  return recycler().heap.bytes_out - recycler().lent.bytes_out;
}

}  // namespace coinop
