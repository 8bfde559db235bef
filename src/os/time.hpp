// What the C++ standard library cannot say about time: the local time zone, and one thread's CPU time.
#pragma once

#include <chrono>
#include <functional>

namespace coinop::os {

// Returns how many seconds the local time zone is ahead of UTC at this moment.
int utc_offset();

using CpuClock = std::function<std::chrono::nanoseconds()>;
// Returns a clock of the CPU time that the calling thread has used. Any thread may read it while that thread lives.
CpuClock thread_cpu_clock();

}  // namespace coinop::os
