// Filesystem: the paths that a game is told, and those that it hands to Lua's own functions.
#include <cstdlib>
#include <filesystem>

#include "files/disk.hpp"
#include "files/program_data.hpp"
#include "love/filesystem/filesystem.hpp"
#include "os/paths.hpp"

namespace coinop::love {
namespace {

std::string home_folder() {
  const char* home = std::getenv("HOME");
  return home != nullptr && home[0] != '\0' ? home : "/";
}

bool is_at_or_under(const std::string& path, const std::string& folder) {
  return (path + "/").starts_with(folder + "/");
}

}  // namespace

std::string Filesystem::path_of(Place place) {
  const std::scoped_lock lock(mutex_);
  switch (place) {
    case Place::saves: return shown_saves();
    case Place::data: return shown_folder("data", run_->saves.data_folder());
    case Place::source: return shown_source();
    case Place::source_base: return std::filesystem::path(shown_source()).parent_path();
    case Place::home: return std::filesystem::path(shown("home", home_folder())) / "";
    case Place::working: return shown("working", std::filesystem::current_path());
    case Place::program: return shown("coinop", os::program_file());
  }
  return "";
}

std::string Filesystem::shown(const std::string& name, const std::string& real) {
  return environment_.visible_path(run_->paths, name, real);
}

std::string Filesystem::shown_folder(const std::string& name, const std::string& real) {
  return environment_.visible_folder(run_->paths, name, real);
}

std::string Filesystem::shown_saves() {
  const std::string real = saves_.path();
  if (run_->saves.is_chosen()) return shown_folder("saves", real);
  const std::string data = run_->saves.data_folder();
  return shown_folder("data", data) + real.substr(data.size());
}

// A replay keeps the name that the game's folder had when it was recorded. If that is still its name, "base" can be a
// link to the real parent folder. Otherwise it is a folder that holds only a link to the game.
std::string Filesystem::shown_source() {
  const std::filesystem::path real = source;
  const std::string name = std::filesystem::path(run_->saves.first_answer("source", real.filename())).filename();
  if (name == real.filename() || name.find_first_not_of('.') == std::string::npos)
    return std::filesystem::path(shown("base", real.parent_path())) / real.filename();
  return shown("base/" + name, source);
}

std::string Filesystem::shown_layer(const std::string& name) {
  if (name == source || name == run_->overlay.source_copies()) return shown_source();
  if (!searched_saves_.empty() && is_at_or_under(name, searched_saves_))
    return shown_saves() + name.substr(searched_saves_.size());
  return name;
}

std::string Filesystem::with_real_paths(std::string_view text) {
  const std::scoped_lock lock(mutex_);
  return run_->paths.with_real_paths(std::string(text));
}

std::string Filesystem::new_temporary_file() {
  const std::scoped_lock lock(mutex_);
  std::string path = run_->paths.scratch("lua_" + std::to_string(++run_->temporary_files));
  const OutputFile made(path);
  return path;
}

std::optional<std::string> Filesystem::save_path_of(const std::string& name) {
  // By any other path, a replay would not find the save folder.
  const std::string normal = std::filesystem::path(name).lexically_normal();
  if (!run_->paths.passes_link(run_->saves.is_chosen() ? "saves" : "data", normal)) return std::nullopt;
  const std::string real = run_->paths.with_real_paths(normal);
  return is_at_or_under(real, saves_.path()) ? std::optional(real) : std::nullopt;
}

std::string Filesystem::io_path(const IoRequest& request) {
  const std::scoped_lock lock(mutex_);
  const bool reads = request.access == Access::load || request.access == Access::read;
  std::string path = request.name;
  if (const auto save = save_path_of(request.name)) {
    SaveHome& home = run_->saves;
    saves_.publish(save->substr(saves_.path().size()), true);
    reads ? home.note_read(*save) : home.note_look(*save);
    if (request.access >= Access::append) {
      home.note_change(*save);
      home.note_write(*save);
      if (std::error_code reported_by_the_write; request.makes_folders)
        create_directories(std::filesystem::path(*save).parent_path(), reported_by_the_write);
    }
  } else {
    path = run_->overlay.resolve(request);
  }
  if (std::error_code missing; reads && guard_.is_on() && std::filesystem::is_regular_file(path, missing)) {
    is_temporary(path) ? guard_.note_foreign(request.name) : guard_.note_own_file(path);
  }
  return path;
}

bool Filesystem::is_temporary(const std::string& path) {
  const std::string real = std::filesystem::canonical(path);
  return run_->paths.is_scratch(real) || run_->saves.is_in_temporary_folder(real);
}

void Filesystem::vet_file(const std::string& name) {
  const std::string path = io_path({name, Access::load});
  const std::scoped_lock lock(mutex_);
  if (std::error_code missing; guard_.is_on() && std::filesystem::is_regular_file(path, missing))
    guard_.vet(read_file(path, Folder::max_file_bytes), "@" + name);
}

}  // namespace coinop::love
