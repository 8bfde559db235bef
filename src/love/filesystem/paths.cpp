// The part of Filesystem that deals in real paths: those that love.filesystem tells the game, and those that the game
// passes to Lua's own `io` and `os`. In a repeatable run, the game is told fixed paths (see files/fixed_paths.hpp).
#include "os/paths.hpp"

#include <algorithm>
#include <filesystem>
#include <utility>

#include "love/filesystem/filesystem.hpp"

namespace coinop::love {
namespace {

std::string with_final_slash(const std::string& folder) { return folder.ends_with('/') ? folder : folder + "/"; }

}  // namespace

std::string Filesystem::path_of(Location location) {
  const std::scoped_lock lock(mutex_);
  switch (location) {
    case Location::saves: return visible_saves();
    case Location::data: return visible_folder("data", run_->saves.data_folder());
    case Location::source: return visible_source();
    case Location::source_base: return parent_folder(visible_source());
    case Location::home: return with_final_slash(visible_path("home", os::home_folder().value_or("/")));
    case Location::working: return visible_path("working", resolved_path("."));
    case Location::program: return visible_path("coinop", os::program_file());
  }
  return "";
}

std::string Filesystem::visible_path(const std::string& name, const std::string& real) {
  return environment_.visible_path(run_->paths, name, real);
}

std::string Filesystem::visible_folder(const std::string& name, const std::string& real) {
  return environment_.visible_folder(run_->paths, name, real);
}

std::string Filesystem::visible_saves() {
  const std::string real = saves_.path();
  if (run_->saves.has_save_dir()) return visible_folder("saves", real);
  const std::string data = run_->saves.data_folder();
  return visible_folder("data", data) + real.substr(data.size());
}

// A replay keeps the name that the game's folder had when it was recorded. If that is still its name, "base" can be a
// link to the real parent folder. Otherwise it is a folder that holds only a link to the game.
std::string Filesystem::visible_source() {
  const std::string real_name = file_name(source);
  const std::string name = file_name(run_->saves.original("source", real_name).value_or(real_name));
  if (name == real_name || name.find_first_not_of('.') == std::string::npos)
    return with_final_slash(visible_path("base", parent_folder(source))) + real_name;
  return visible_path("base/" + name, source);
}

std::string Filesystem::visible_layer(const std::string& name) {
  if (name == source || name == run_->overlay.game_copies()) return visible_source();
  if (!saves_layer_.empty() && is_at_or_under(name, saves_layer_))
    return visible_saves() + name.substr(saves_layer_.size());
  return name;
}

std::string Filesystem::with_real_paths(std::string_view text) {
  const std::scoped_lock lock(mutex_);
  return run_->paths.with_real_paths(std::string(text));
}

std::string Filesystem::on_disk(std::string_view text) {
  const std::scoped_lock lock(mutex_);
  return run_->paths.on_disk(std::string(text));
}

std::string Filesystem::new_temporary_file() {
  const std::scoped_lock lock(mutex_);
  return run_->new_temporary_file();
}

// Returns the real path of a save that the game names through the fixed path of its save folder.
std::optional<std::string> Filesystem::save_path_of(const std::string& name) {
  // By any other path, a replay would not find the save folder.
  const std::string normal = os::lexically_normal(name);
  if (!run_->paths.passes_link(run_->saves.has_save_dir() ? "saves" : "data", normal)) return std::nullopt;
  const std::string real = run_->paths.with_real_paths(normal);
  return is_at_or_under(real, saves_.path()) ? std::optional(real) : std::nullopt;
}

std::string Filesystem::io_path(FileRequest request) {
  const std::scoped_lock lock(mutex_);
  if (is_on_windows()) std::ranges::replace(request.name, '\\', '/');
  std::string path = request.name;
  if (const auto save = save_path_of(request.name)) {
    saves_.pending.commit_at(save->substr(saves_.path().size()), true);
    request.reads() ? run_->saves.record_read(*save) : run_->saves.record_lookup(*save);
    if (request.changes()) run_->saves.record_write(*save);
    if (std::error_code reported_by_the_write; request.changes() && request.makes_folders)
      create_directories(std::filesystem::path(*save).parent_path(), reported_by_the_write);
  } else {
    path = run_->overlay.resolve(request);
  }
  path = run_->paths.on_disk(std::move(path));
  if (std::error_code missing; request.reads() && guard_.is_on() && std::filesystem::is_regular_file(path, missing))
    run_->is_temporary(path) ? guard_.record_untrusted_read(request.name) : guard_.trust_file(path);
  return path;
}

bool Filesystem::writes_real_file(const std::string& name) {
  const std::scoped_lock lock(mutex_);
  return run_->overlay.writes_real_file(name);
}

}  // namespace coinop::love
