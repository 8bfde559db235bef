// The memory pool behind the Recycled allocator of coinop/matches.hpp. Query results, timers and voices come and go in
// every frame, and reusing their memory lets a steady frame avoid the heap. The pool is shared by all threads and never
// shrinks. It does not replace the global allocator.
#pragma once

#include <cstddef>

namespace coinop {

// Returns how many bytes the pool holds that are not in use. A test for leaks subtracts these from the heap's size.
std::size_t idle_pool_bytes();

}  // namespace coinop
