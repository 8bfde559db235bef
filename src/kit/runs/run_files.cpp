// Whatever is learnt here comes from the machine and reaches the screen, so each question is asked through the
// Environment's answers. A recording of the session then holds the answer, and its replay touches no file.
#include "kit/runs/run_files.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <tuple>

#include "coinop/daily.hpp"
#include "coinop/error.hpp"
#include "coinop/text.hpp"
#include "core/strings.hpp"
#include "files/disk.hpp"
#include "files/path.hpp"
#include "files/save_access.hpp"
#include "kit/runs/run_data.hpp"
#include "os/paths.hpp"
#include "os/runtime.hpp"
#include "os/web/page.hpp"
#include "session/environment.hpp"

namespace coinop {
namespace {

constexpr std::size_t most_listed_runs = 100;
// With nobody playing, this folder among the saves stands in for the downloads.
constexpr const char* stand_in_downloads = "downloads";

// An answer begins with "+", or with "-" if it is the message of a failure.
std::string ask_machine(const Setup& setup, const std::string& question, Callback<std::string()> find_out) {
  Environment& environment = *setup.host.environment;
  std::optional<std::string> answer = environment.recall_answer(question);
  if (!answer) {
    try {
      answer = "+" + find_out();
    } catch (const std::exception& error) {
      answer = "-" + failure_text(error);
    }
    environment.remember_answer(question, *answer);
  }
  if (answer->starts_with('+')) return answer->substr(1);
  throw InputError(answer->empty() ? "" : answer->substr(1));
}

// The same, for an answer that is drawn. A recording that is being replayed may hold anything.
std::string ask_for_text(const Setup& setup, const std::string& question, Callback<std::string()> find_out) {
  std::string text = ask_machine(setup, question, find_out);
  return is_utf8(text) ? text : "?";
}

std::optional<std::string> run_folder_path(const Setup& setup) {
  if (setup.host.environment->has_player()) {
    if (auto downloads = os::downloads_folder()) return downloads;
  }
  return SaveAccess::path_on_disk(setup.saves, stand_in_downloads);
}

std::string path_for_player(const std::string& path) {
  const auto home = os::home_folder();
  const bool knows_tilde = os::system_name() == std::string_view("Linux");
  return home && knows_tilde && is_under(path, *home) ? "~" + path.substr(home->size()) : path;
}

// Keeps what every system allows in a file's name.
std::string file_name_part(std::string_view text) {
  std::string part(text);
  std::erase_if(part, [](char byte) { return !is_save_name({&byte, 1}) && (byte < 'A' || byte > 'Z'); });
  return part;
}

std::string run_file_stem(const RunSummary& run) {
  const std::string player = file_name_part(run.player);
  return fmt::format("{}-{}{}-{}{}{}", file_name_part(run.game), run.daily ? "daily-" : "",
                     date_text(run.daily.value_or(run.day)), player, player.empty() ? "" : "-", run.score);
}

std::string write_run_file(const Setup& setup, const SavedRun& run) {
  const std::string stem = run_file_stem(run.summary());
  std::string name = stem + ".rec";
  const bool has_player = setup.host.environment->has_player();
  if constexpr (os::is_browser) {
    if (has_player) {
      write_file("/run/offered.rec", run.bytes());
      os::page::tell("onOfferRun", Data(name).json());
      return name;
    }
  }
  const std::string folder = run_folder_path(setup).value_or("");
  for (int copy = 2; !folder.empty() && os::link_info(joined_path(folder, name)); ++copy)
    name = fmt::format("{}-{}.rec", stem, copy);
  if (has_player && os::downloads_folder()) {
    std::error_code reported_by_the_write;
    std::filesystem::create_directories(folder, reported_by_the_write);
    write_atomically(joined_path(folder, name), run.bytes());
  } else {
    SaveAccess::write(setup.saves, joined_path(stand_in_downloads, name), run.bytes());
  }
  return path_for_player(joined_path(folder, name));
}

std::string read_run_file(const Setup& setup, const std::string& path) {
  // A replay that comes this far has no answer for the path, which is then only a stranger's word.
  if (setup.host.environment->protects_files()) throw InputError(file_name(path) + ": a replay cannot open it");
  // A pipe or a device could keep the game waiting.
  if (const auto info = os::file_info(path); info && info->kind != os::FileKind::file)
    throw InputError(file_name(path) + ": it is not a file");
  return read_file(path, SavedRun::max_bytes);
}

// Returns the folder and then each name, a line for each. Only names are looked at, so no other file is opened.
std::string scan_run_folder(const Setup& setup) {
  const std::string folder = run_folder_path(setup).value_or("");
  const std::string prefix = lowercase(file_name_part(setup.config.name)) + "-";
  std::vector<std::tuple<std::int64_t, std::int64_t, std::string>> found;
  std::error_code error;
  for (std::filesystem::directory_iterator entry(folder, error); !error && entry != end(entry);
       entry.increment(error)) {
    const std::string name = entry->path().filename().string();
    if (!is_utf8(name) || name.find('\n') != std::string::npos) continue;
    if (!lowercase(name).starts_with(prefix) || !lowercase(name).ends_with(".rec")) continue;
    if (const auto info = os::file_info(joined_path(folder, name)))
      found.emplace_back(-info->modified, -info->nanoseconds, name);
  }
  std::ranges::sort(found);
  found.resize(std::min(found.size(), most_listed_runs));
  std::string lines = path_for_player(folder);
  for (const auto& file : found) lines.append("\n").append(std::get<std::string>(file));
  return lines;
}

}  // namespace

SavedRun SavedRun::open(const Setup& setup, const std::string& path) {
  const std::string name = file_name(os::with_slashes(path));
  return parse(ask_machine(setup, "run " + name, [&] { return read_run_file(setup, os::with_slashes(path)); }), name);
}

std::string SavedRun::export_file(const Setup& setup) const {
  return ask_for_text(setup, "export", [&] { return write_run_file(setup, *this); });
}

RunFolder list_run_files(const Setup& setup) {
  const std::string lines = ask_for_text(setup, "runs", [&] { return scan_run_folder(setup); });
  std::string_view rest = lines;
  RunFolder folder{.shown = std::string(take_token(rest, "\n"))};
  for (const std::string_view name : split(rest, "\n")) folder.files.emplace_back(name);
  return folder;
}

SavedRun open_listed_run(const Setup& setup, const std::string& name) {
  return SavedRun::open(setup, joined_path(run_folder_path(setup).value_or(""), name));
}

// The answer makes a replay on a desktop take the same way as the session in a browser did.
bool pick_run_file(const Setup& setup) {
  return !ask_machine(setup, "picker", [&]() -> std::string {
            if (!os::is_browser || !setup.host.environment->has_player()) return "";
            if constexpr (os::is_browser) os::page::tell("onPickRun", "null");
            return "page";
          }).empty();
}

void announce_run_screens([[maybe_unused]] const Setup& setup, [[maybe_unused]] bool exist) {
  if constexpr (os::is_browser) {
    if (setup.host.environment->has_player()) os::page::tell("onTakesRuns", exist ? "true" : "false");
  }
}

}  // namespace coinop
