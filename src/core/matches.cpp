#include "coinop/matches.hpp"

#include <memory_resource>
#include <mutex>

namespace coinop {
namespace {

struct Recycler {
  std::mutex mutex;
  std::pmr::unsynchronized_pool_resource pool{{.max_blocks_per_chunk = 0, .largest_required_pool_block = 1 << 20}};
};

// Never destroyed, as a static object may hold matches.
Recycler& recycler() {
  static auto* const only = new Recycler;
  return *only;
}

}  // namespace

void* borrow_memory(std::size_t bytes, std::size_t alignment) {
  const std::scoped_lock lock(recycler().mutex);
  return recycler().pool.allocate(bytes, alignment);
}

void return_memory(void* memory, std::size_t bytes, std::size_t alignment) {
  const std::scoped_lock lock(recycler().mutex);
  recycler().pool.deallocate(memory, bytes, alignment);
}

}  // namespace coinop
