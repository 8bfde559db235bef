#pragma once

#include <cstddef>

namespace coinop {

// How much of the heap waits for the next call of borrow_memory. It grows to what the busiest moment needed.
std::size_t idle_pool_bytes();

}  // namespace coinop
