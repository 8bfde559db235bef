#include "replay/run_policy.hpp"

#include "coinop/error.hpp"
#include "files/disk.hpp"
#include "files/path.hpp"
#include "os/paths.hpp"

namespace coinop {
namespace {

// Only a person's play belongs in their saves. A bot, for one, must not fill their table of high scores.
bool uses_data_folder(const RunOptions& options) {
  return options.replay.empty() && !options.headless && !options.autoplay && !options.monkey;
}

bool is_in_data_folder(const std::string& path) try {
  const auto data = os::data_folder();
  return data && is_at_or_under(resolved_path(path), resolved_path(*data));
} catch (const InputError&) {
  return false;
}

}  // namespace

FilePolicy file_policy(const RunOptions& options, const Environment& environment, const CatchUp& catch_up) {
  return {.save_dir = options.replay.empty() ? options.save_dir : "",
          .uses_data_folder = uses_data_folder(options),
          .only_reads_saves = options.only_reads_saves,
          .protects_files = environment.protects_files(),
          .journal = environment.journal(),
          .is_recorded = !options.record.empty() || options.monkey,
          .is_watched = options.watch,
          .is_rerun = catch_up.is_rerun,
          .catching_up = &catch_up.is_active,
          .start_time = environment.start_time()};
}

bool writes_player_saves(const RunOptions& options) {
  return options.replay.empty() && !options.only_reads_saves &&
         (uses_data_folder(options) || !options.save_dir.empty());
}

bool changes_real_saves(const RunOptions& options) {
  if (options.only_reads_saves) return false;
  if (options.save_dir.empty()) return uses_data_folder(options);
  return !options.headless || is_in_data_folder(options.save_dir);
}

}  // namespace coinop
