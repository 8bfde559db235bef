#include "coinop/daily.hpp"

#include <fmt/format.h>

#include <chrono>

#include "core/hash.hpp"
#include "session/environment.hpp"

namespace coinop {

int today(const Setup& setup) {
  Environment& environment = *setup.host.environment;
  const std::chrono::seconds now(environment.start_time() + static_cast<std::int64_t>(environment.clock().now()));
  return static_cast<int>(std::chrono::floor<std::chrono::days>(now).count());
}

// Players of different versions compare their scores, so this may never change.
std::uint64_t daily_seed(std::string_view game, int day) { return Hash().add(game, std::int64_t{day}).value(); }

std::string date_text(int day) {
  const std::chrono::year_month_day date{std::chrono::sys_days(std::chrono::days(day))};
  return fmt::format("{:04}-{:02}-{:02}", static_cast<int>(date.year()), static_cast<unsigned>(date.month()),
                     static_cast<unsigned>(date.day()));
}

}  // namespace coinop
