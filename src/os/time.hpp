// What the C++ standard library cannot say about time: the local time zone, a date in UTC, and a thread's CPU time. It
// also has a sleep that is precise enough to pace frames.
#pragma once

#include <chrono>
#include <cstdint>
#include <ctime>
#include <functional>

namespace coinop::os {

// Returns how many seconds the local time zone is ahead of UTC at this moment.
int utc_offset();
// Returns the seconds since 1970 of a date in UTC. As with std::mktime, its fields may be out of range.
std::int64_t utc_seconds(std::tm date);

// Sleeps to within about a millisecond. On Windows, std::this_thread::sleep_for can overshoot by 15.
void sleep(std::chrono::duration<double> time);

using CpuClock = std::function<std::chrono::nanoseconds()>;
// Returns a clock of the CPU time that the calling thread has used. Any thread may read it while that thread lives.
CpuClock thread_cpu_clock();

}  // namespace coinop::os
