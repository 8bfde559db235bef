#include "pack/output.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "coinop/error.hpp"
#include "pack/archive.hpp"
#include "pack/manifest.hpp"

namespace coinop::pack {
namespace {

namespace fs = std::filesystem;

constexpr std::array stop_signals{SIGINT, SIGTERM, SIGHUP};

fs::path real_place(const std::string& path) {
  const fs::path real = fs::weakly_canonical(fs::absolute(path));
  return real.has_filename() ? real : real.parent_path();
}

fs::path nearest_existing(fs::path place) {
  while (!fs::exists(place)) place = place.parent_path();
  return place;
}

bool is_told_to_stop() {
  sigset_t waiting;
  sigpending(&waiting);
  return std::ranges::any_of(stop_signals, [&](int stop) { return sigismember(&waiting, stop) == 1; });
}

// Empty if there is nothing against replacing it.
std::string_view objection_to_folder(const fs::path& folder) {
  if (!fs::is_directory(folder)) return "it is a file, and a name that does not end in .love is for a folder";
  if ((fs::current_path() / "").string().starts_with((folder / "").string()))
    return "the working folder cannot be replaced";
  if (fs::is_empty(folder)) return {};
  if (!has_manifest(folder)) return "this folder holds files that coinop pack did not make";
  return matches_manifest(folder) ? "" : "this folder has changed since it was packed";
}

}  // namespace

void require_replaceable(const std::string& goal) {
  if (std::error_code missing; !fs::exists(fs::symlink_status(goal, missing)) && !fs::exists(real_place(goal))) return;
  if (!is_love_name(goal)) {
    const std::string_view objection = objection_to_folder(real_place(goal));
    if (!objection.empty()) throw InputError(fmt::format("{}: {}; choose another name", goal, objection));
  } else if (!is_our_archive(goal)) {
    throw InputError(goal + ": it exists, and coinop pack did not make it; choose another name");
  }
}

Output::HeldSignals::HeldSignals() {
  sigset_t held;
  sigemptyset(&held);
  for (const int stop : stop_signals) sigaddset(&held, stop);
  sigprocmask(SIG_BLOCK, &held, &before_);
}

Output::HeldSignals::~HeldSignals() { sigprocmask(SIG_SETMASK, &before_, nullptr); }

Output::Output(const std::string& goal)
    : goal_(real_place(goal)), workshop_(nearest_existing(goal_.parent_path()) / ".coinop-pack-") {}

void Output::commit() {
  if (is_told_to_stop()) throw Error("stopped");
  fs::create_directories(goal_.parent_path());
  // A rename replaces a file, but not a folder with files in it.
  const fs::path old = workshop_.path("old");
  if (fs::is_directory(goal_)) fs::rename(goal_, old);
  std::error_code problem;
  fs::rename(draft(), goal_, problem);
  if (!problem) return;
  if (fs::exists(old)) fs::rename(old, goal_);
  throw Error(fmt::format("{}: cannot be written: {}", goal_.string(), problem.message()));
}

}  // namespace coinop::pack
