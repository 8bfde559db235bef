#include "coinop/daily.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <ctime>

#include "core/hash.hpp"
#include "core/strings.hpp"
#include "session/environment.hpp"

namespace coinop {
namespace {

constexpr int last_day = 2'932'896;  // 31 December 9999

int day_at(std::int64_t seconds) {
  return static_cast<int>(std::chrono::floor<std::chrono::days>(std::chrono::seconds(seconds)).count());
}

}  // namespace

// The run's clock stands still while a laptop sleeps or a tab is hidden, which may be all night. So a player gets the
// machine's date, as an answer that the recording keeps.
int today(const Setup& setup) {
  Environment& environment = *setup.host.environment;
  const int of_run = day_at(environment.start_time() + static_cast<std::int64_t>(environment.clock().now()));
  if (const auto recorded = environment.recall_answer("today"))
    return std::clamp(parse_number<int>(*recorded).value_or(of_run), 0, last_day);
  if (!environment.has_player()) return of_run;
  const int day = std::max(of_run, day_at(std::time(nullptr)));
  environment.remember_answer("today", std::to_string(day));
  return day;
}

// Players of different versions compare their scores, so this may never change.
std::uint64_t daily_seed(std::string_view game, int day) { return Hash().add(game, std::int64_t{day}).value(); }

std::string date_text(int day) {
  const std::chrono::year_month_day date{std::chrono::sys_days(std::chrono::days(day))};
  return fmt::format("{:04}-{:02}-{:02}", static_cast<int>(date.year()), static_cast<unsigned>(date.month()),
                     static_cast<unsigned>(date.day()));
}

}  // namespace coinop
