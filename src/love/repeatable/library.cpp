// It has no table of its own in `love`: its scripts change Lua's own functions, in a run that must repeat.
#include <algorithm>
#include <ctime>

#include "core/strings.hpp"
#include "love/filesystem/filesystem.hpp"
#include "love/libraries.hpp"
#include "love/repeatable/key_order.hpp"
#include "love/thread/threads.hpp"
#include "os/time.hpp"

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
  return os::utc_seconds(date);
}

double read_clock(Game& game, Threads& threads) {
  const std::optional<double> in_a_worker = threads.scheduler.worker_time();
  return in_a_worker ? *in_a_worker : game.clock.read();
}

std::string io_path(Call& call, Filesystem& files, std::string_view name) {
  static constexpr std::array<std::string_view, 6> accesses{"probe", "load", "read", "append", "replace", "unlink"};
  return files.io_path({std::string(name.substr(0, name.find('\0'))),
                        static_cast<FileAccess>(call.choice(2, {"access", accesses})), call.boolean(3),
                        call.boolean(4)});
}

bool runs_commands(const Game& game) { return game.options.replay.empty() && !game.options.monkey; }

Functions answer_functions() {
  return {{"_has_journal", [](const Game& game) { return game.environment.journal() != nullptr; }},
          {"_is_recorded_or_replayed",
           [](const Game& game) { return !runs_commands(game) || !game.options.record.empty(); }},
          {"_recall_answer",
           [](Game& game, std::string_view asked) { return game.environment.recall_answer(std::string(asked)); }},
          {"_remember_answer",
           [](Game& game, std::string_view asked, std::string_view answer) {
             game.environment.remember_answer(std::string(asked), std::string(answer));
           }},
          {"_runs_commands", runs_commands},
          {"_warn_of_command", [](Filesystem& files, std::string_view command) {
             files.warn_once("a replay or a monkey runs no command, as one could change your files: " + quote(command));
           }}};
}

Functions overlay_functions() {
  return {{"_io_path", io_path},
          {"_new_temporary_file", [](Filesystem& files) { return files.new_temporary_file(); }},
          {"_is_untrusted", [](const CodeGuard& guard) { return guard.is_on(); }},
          {"_trust_code", [](CodeGuard& guard, std::string_view code) { guard.trust(code); }},
          {"_trust_decoded",
           [](CodeGuard& guard, std::string_view from, std::string_view content) {
             if (guard.is_trusted(from)) guard.trust(content);
           }},
          {"_vet_code", [](CodeGuard& guard, std::string_view code,
                           std::optional<std::string_view> name) { guard.vet(code, name.value_or("")); }},
          {"_vet_file", [](CodeGuard& guard, std::string_view path, std::string_view name) {
             guard.vet_file(std::string(path), name);
           }}};
}

}  // namespace

Library repeatable_library() {
  return {"repeatable", joined({answer_functions(),
                                overlay_functions(),
                                {{"_ordered_keys", ordered_keys},
                                 {"_following_key", following_key},
                                 {"_utc_time", utc_time},
                                 {"_utc_offset", [](const Game& game) { return game.environment.utc_offset(); }},
                                 {"_read_clock", read_clock},
                                 {"_calendar_start", [](const Game& game) { return game.clock.calendar_start(); }}}})};
}

}  // namespace coinop::love
