#include "files/program_data.hpp"

#include <filesystem>

#include "files/path.hpp"
#include "os/paths.hpp"

namespace coinop {
namespace {

std::optional<std::string> folder_or_zip(const std::string& name) {
  for (const std::string& path : {name, name + ".zip"}) {
    if (std::error_code unreadable; std::filesystem::exists(path, unreadable)) return path;
  }
  return std::nullopt;
}

}  // namespace

std::string program_folder() { return parent_folder(os::program_file()); }

std::optional<std::string> find_program_data(const std::string& program, const std::string& name) {
  if (os::is_rooted(name)) return folder_or_zip(name);
  const std::filesystem::path folder = parent_folder(program);
  if (auto beside = folder_or_zip(os::with_slashes((folder / name).string()))) return beside;
  std::string command = file_name(program);
  if (command.ends_with(".exe")) command.erase(command.rfind('.'));
  return folder_or_zip(os::with_slashes((folder.parent_path() / "share" / command / name).string()));
}

std::optional<std::string> find_assets(const std::string& program, const std::string& name) {
  const auto own = find_program_data(program, name);
  return own ? own : folder_or_zip(name);
}

}  // namespace coinop
