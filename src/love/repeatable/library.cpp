// It has no table of its own in `love`: its scripts change Lua's own functions, in a run that must repeat.
#include <algorithm>
#include <ctime>

#include "love/libraries.hpp"
#include "love/repeatable/key_order.hpp"
#include "love/timer/clock.hpp"

namespace coinop::love {
namespace {

std::int64_t utc_time(int year, int month, int day, int hour, int minute, int second) {
  std::tm date{};
  date.tm_year = std::max(year, -1'000'000) - 1900;
  date.tm_mon = std::max(month, -1'000'000) - 1;
  date.tm_mday = day;
  date.tm_hour = hour;
  date.tm_min = minute;
  date.tm_sec = second;
  return timegm(&date);
}

}  // namespace

Library repeatable_library() {
  return {"repeatable",
          {{"_ordered_keys", ordered_keys},
           {"_following_key", following_key},
           {"_utc_time", utc_time},
           {"_read_clock", [](Clock& clock) { return clock.read(); }},
           {"_calendar_start", [](const Clock& clock) { return clock.calendar_start(); }}}};
}

}  // namespace coinop::love
