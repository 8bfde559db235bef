#include "os/paths.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <filesystem>

#include "coinop/error.hpp"

namespace coinop::os {

std::string with_slashes(std::string path) { return path; }

bool is_rooted(std::string_view path) { return path.starts_with('/'); }

std::string lexically_normal(const std::string& path) { return std::filesystem::path(path).lexically_normal(); }

std::string absolute_path(const std::string& path) { return std::filesystem::absolute(path); }

std::optional<std::string> real_path(const std::string& path) {
  std::error_code error;
  std::filesystem::path real = std::filesystem::absolute(path, error);
  if (!error) real = std::filesystem::weakly_canonical(real, error);
  errno = error.value();
  if (error) return std::nullopt;
  return real.has_filename() ? real : real.parent_path();
}

bool is_allowed_name(std::string_view /*name*/) { return true; }

#ifdef __EMSCRIPTEN__
// The page puts a packed folder's files in /game. The program itself is not among them.
std::string program_file() { return "/game/game"; }
#else
std::string program_file() { return std::filesystem::read_symlink(running_program()); }
#endif

std::string running_program() { return "/proc/self/exe"; }

std::optional<std::string> home_folder() {
  if (const char* home = std::getenv("HOME"); home != nullptr && home[0] != '\0') return home;
  return std::nullopt;
}

std::optional<std::string> data_folder() {
  if (const char* data = std::getenv("XDG_DATA_HOME"); data != nullptr && data[0] == '/') return data;
  if (const auto home = home_folder()) return *home + "/.local/share";
  return std::nullopt;
}

// A desktop names the folder in the user's language, and states it in a line such as XDG_DOWNLOAD_DIR="$HOME/Hämtat".
std::optional<std::string> downloads_folder() {
  const auto home = home_folder();
  if (!home) return std::nullopt;
  const char* config = std::getenv("XDG_CONFIG_HOME");
  const std::string list = (config != nullptr && config[0] == '/' ? config : *home + "/.config") + "/user-dirs.dirs";
  std::string folder = *home + "/Downloads";
  std::FILE* file = std::fopen(list.c_str(), "re");
  if (file == nullptr) return folder;
  constexpr std::string_view key = "XDG_DOWNLOAD_DIR=\"";
  constexpr std::string_view at_home = "$HOME/";
  for (std::array<char, 1024> buffer{}; std::fgets(buffer.data(), buffer.size(), file) != nullptr;) {
    std::string_view line = buffer.data();
    if (!line.starts_with(key)) continue;
    line.remove_prefix(key.size());
    line = line.substr(0, line.rfind('"'));
    if (line.starts_with('/')) folder = line;
    if (line.starts_with(at_home)) folder = *home + "/" + std::string(line.substr(at_home.size()));
  }
  std::fclose(file);
  return folder;
}

std::string make_unique_folder(const std::string& prefix) {
  std::string path = prefix + "XXXXXX";
  if (mkdtemp(path.data()) != nullptr) return path;
  const std::string cause = std::strerror(errno);
  throw InputError(std::filesystem::path(path).parent_path().string() + ": cannot be written: " + cause);
}

std::int64_t process_id() { return getpid(); }

FolderAlias::FolderAlias(const std::string& folder) {
  constexpr int fixed_descriptor = 777;
  const Descriptor opened(open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC));
  // The duplicate is not close-on-exec, so child processes inherit it under the same number.
  descriptor_.reset(fcntl(opened.number(), F_DUPFD, fixed_descriptor));
  if (descriptor_.number() < 0) throw Error(folder + ": cannot be opened: " + std::strerror(errno));
#ifdef __EMSCRIPTEN__
  // Emscripten's own links to descriptors cannot be followed into a folder, so a real one takes their place.
  if (!std::filesystem::exists("/proc/emscripten")) std::filesystem::rename("/proc/self", "/proc/emscripten");
  std::filesystem::create_directories("/proc/self/fd");
  std::filesystem::remove(path());
  std::filesystem::create_symlink(absolute_path(folder), path());
#endif
}

bool FolderAlias::is_followed() { return true; }

std::string FolderAlias::path() const { return "/proc/self/fd/" + std::to_string(descriptor_.number()); }

}  // namespace coinop::os
