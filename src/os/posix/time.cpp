#include "os/time.hpp"

#include <pthread.h>

#include <thread>

namespace coinop::os {

int utc_offset() {
  const std::time_t now = std::time(nullptr);
  std::tm local{};
  localtime_r(&now, &local);
  return static_cast<int>(local.tm_gmtoff);
}

std::int64_t utc_seconds(std::tm date) { return timegm(&date); }

void sleep(std::chrono::duration<double> time) { std::this_thread::sleep_for(time); }

CpuClock thread_cpu_clock() {
  clockid_t clock{};
  pthread_getcpuclockid(pthread_self(), &clock);
  return [clock] {
    timespec time{};
    clock_gettime(clock, &time);
    return std::chrono::seconds(time.tv_sec) + std::chrono::nanoseconds(time.tv_nsec);
  };
}

}  // namespace coinop::os
