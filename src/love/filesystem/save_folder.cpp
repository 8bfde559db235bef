#include "love/filesystem/save_folder.hpp"

#include <filesystem>

#include "coinop/error.hpp"
#include "core/strings.hpp"
#include "files/path.hpp"
#include "replay/crash_log.hpp"

namespace coinop::love {
namespace {

void refuse_symlink(const std::string& path) {
  if (is_link(path)) throw Error("symlinks are forbidden");
}

// A game's title often serves as its identity, and a colon in it must not cost the player their saves. Windows itself
// drops a dot or a space at the end of a name.
std::string allowed_on_windows(const std::string& identity) {
  std::string path;
  for (const std::string_view given : split(identity, "/")) {
    std::string name(given.substr(0, given.find_last_not_of(". ") + 1));
    for (char& byte : name) {
      if (static_cast<unsigned char>(byte) < ' ' || std::string_view(R"(<>:"|?*)").find(byte) != std::string::npos)
        byte = '_';
    }
    path = joined_path(path, name.empty() ? "_" : name);
  }
  return path;
}

}  // namespace

std::string save_folder_name(const std::string& identity, bool is_on_windows) {
  return is_on_windows ? "LOVE/" + allowed_on_windows(identity) : "love/" + identity;
}

void SaveFolder::set_identity(std::string_view identity) {
  const auto normal = try_normal_path(identity);
  if (!normal) throw Error("Invalid identity " + quote(identity) + ": it leads out of the folder for saves");
  name_ = save_folder_name(*normal, is_on_windows_);
  move_crash_log(name_);
}

bool SaveFolder::exists() const {
  std::error_code missing;
  return store->prepare(name_) && std::filesystem::is_directory(path(), missing);
}

std::string SaveFolder::writable_path(std::string_view name) const {
  const auto normal = try_normal_path(name);
  if (!normal || name.find(':') != std::string_view::npos || !has_allowed_names(*normal))
    throw Error("filename is illegal or insecure");
  const std::string folder = path();
  std::string file = joined_path(folder, *normal);
  // The player may have made the game's folder a link, so the check starts below it. For an identity such as "a/b", the
  // game's folder is "a".
  std::size_t top = folder.size();
  if (const std::size_t slash = name_.find('/', name_.find('/') + 1); slash < name_.size() && !store->has_save_dir())
    top -= name_.size() - slash;
  for (std::size_t end = file.find('/', top + 1); !follows_links && end < file.size(); end = file.find('/', end + 1))
    refuse_symlink(file.substr(0, end));
  std::error_code error;
  std::filesystem::create_directories(folder, error);
  if (error) throw Error(folder + ": " + error.message());
  store->record_lookup(file);
  return file;
}

std::shared_ptr<SaveFile> SaveFolder::open(std::string_view name, bool appends) try {
  using Type = std::filesystem::file_type;
  const std::string target = writable_path(name);
  if (!follows_links) refuse_symlink(target);
  std::error_code missing;
  const Type type = std::filesystem::status(target, missing).type();
  if (type != Type::regular && type != Type::not_found) throw Error("not a file");
  if (!is_directory(std::filesystem::path(target).parent_path(), missing)) throw Error("not found");
  auto file = store->open(normal_path(name), target, appends);
  if (!appends) pending.add(file);
  return file;
} catch (const Error& error) {
  throw Error("Could not open file " + std::string(name) + " (" + error.what() + ")");
}

bool SaveFolder::make_folder(std::string_view name) const try {
  const std::string folder = writable_path(name);
  std::error_code error;
  std::filesystem::create_directories(folder, error);
  return std::filesystem::is_directory(folder, error);
} catch (const Error&) {
  return false;
}

bool SaveFolder::remove(std::string_view name) const try {
  return exists() && !normal_path(name).empty() && store->remove(writable_path(name));
} catch (const Error&) {
  return false;
}

}  // namespace coinop::love
