#include "files/program_data.hpp"

#include <filesystem>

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

std::string program_folder() { return std::filesystem::path(os::program_file()).parent_path(); }

std::optional<std::string> find_program_data(const std::string& program, const std::string& name) {
  const std::filesystem::path file = program;
  if (auto beside = folder_or_zip(file.parent_path() / name)) return beside;
  return folder_or_zip(file.parent_path().parent_path() / "share" / file.filename() / name);
}

std::optional<std::string> find_assets(const std::string& program, const std::string& name) {
  const auto own = find_program_data(program, name);
  return own ? own : folder_or_zip(name);
}

}  // namespace coinop
