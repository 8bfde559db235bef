#include "pack/output.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "coinop/error.hpp"
#include "pack/archive.hpp"
#include "pack/manifest.hpp"
#include "pack/patterns.hpp"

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

bool is_or_holds(const fs::path& place, const fs::path& other) {
  return (other / "").string().starts_with((place / "").string());
}

// Empty if there is nothing against replacing it.
std::string_view objection_to_folder(const fs::path& folder) {
  if (!fs::is_directory(folder)) return "it is a file, and a name that does not end in .love or .zip is for a folder";
  if (is_or_holds(folder, fs::current_path())) return "the working folder cannot be replaced";
  if (fs::is_empty(folder)) return {};
  if (!has_manifest(folder)) return "this folder holds files that coinop pack did not make";
  return matches_manifest(folder) ? "" : "this folder has changed since it was packed";
}

std::string_view objection_to_archive(const std::string& archive) {
  if (!is_our_archive(archive)) return "it exists, and coinop pack did not make it";
  return was_added_to(archive) ? "this archive has changed since it was packed" : "";
}

}  // namespace

void require_known_format(const std::string& goal) {
  // Any other ending, as in "comet-1.0", is a part of a folder's name.
  static constexpr std::array formats{"*.exe",  "*.msi",     "*.html", "*.htm", "*.js",     "*.wasm",     "*.apk",
                                      "*.aab",  "*.ipa",     "*.app",  "*.dmg", "*.pkg",    "*.appimage", "*.deb",
                                      "*.rpm",  "*.flatpak", "*.snap", "*.tar", "*.t[gx]z", "*.tbz2",     "*.[gx]z",
                                      "*.bz2",  "*.zst",     "*.7z",   "*.rar", "*.iso",    "*.jar",      "*.nro",
                                      "*.3dsx", "*.bin",     "*.elf",  "*.run", "*.sh",     "*.x86_64",   "*.lua"};
  if (!matches_any(goal, formats)) return;
  throw InputError(fmt::format(
      "{}: coinop pack cannot make a {} file. It makes a .love for any system that has LÖVE, and a folder or a .zip "
      "for Linux",
      goal, goal.substr(goal.rfind('.'))));
}

void require_replaceable(const std::string& goal, const std::string& game) {
  const fs::path place = real_place(goal);
  if (std::error_code missing; !fs::exists(fs::symlink_status(goal, missing)) && !fs::exists(place)) return;
  std::string_view objection =
      is_love_name(goal) || is_zip_name(goal) ? objection_to_archive(goal) : objection_to_folder(place);
  if (objection.empty() && is_or_holds(place, real_place(game))) objection = "the game itself would be replaced";
  if (!objection.empty()) throw InputError(fmt::format("{}: {}; choose another name", goal, objection));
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
