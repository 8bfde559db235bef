// These functions work on strings and call Windows directly. MinGW's std::filesystem knows nothing of links, and takes
// the two slashes at the start of a network path for one.
#include "os/paths.hpp"

#include "os/windows/win32.hpp"
// This must follow windows.h.
#include <shlobj.h>

#include <algorithm>
#include <array>
#include <cctype>
#include <cerrno>
#include <vector>

#include "coinop/error.hpp"

namespace coinop::os {
namespace {

bool has_drive(std::string_view path) {
  return path.size() >= 2 && path[1] == ':' && std::isalpha(static_cast<unsigned char>(path[0])) != 0;
}

// Returns the length of "C:/", "C:", "/" or "//server/share/" at the start of a path.
std::size_t root_size(std::string_view path) {
  if (has_drive(path)) return path.substr(2).starts_with('/') ? 3 : 2;
  if (!path.starts_with("//") || path.starts_with("///")) return path.starts_with('/') ? 1 : 0;
  const std::size_t server_end = path.find('/', 2);
  const std::size_t share_end = server_end == std::string_view::npos ? server_end : path.find('/', server_end + 1);
  return share_end == std::string_view::npos ? path.size() : share_end + 1;
}

std::string without_long_prefix(std::string path) {
  if (path.starts_with("//?/UNC/")) return path.erase(2, 6);
  return path.starts_with("//?/") && has_drive(path.substr(4)) ? path.substr(4) : path;
}

// Returns the path of an existing file as the file system spells it.
std::optional<std::string> final_path(const std::string& path) {
  const Handle file(open_shared(path, 0, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS));
  if (!file) return std::nullopt;
  std::wstring found(GetFinalPathNameByHandleW(file.get(), nullptr, 0, 0) + 1, L'\0');
  found.resize(
      std::min<std::size_t>(GetFinalPathNameByHandleW(file.get(), found.data(), found.size(), 0), found.size()));
  // Devices and some virtual drives cannot answer.
  return found.empty() ? path : without_long_prefix(with_slashes(from_utf16(found)));
}

bool is_utf8_text(std::string_view text) {
  return text.empty() ||
         MultiByteToWideChar(CP_UTF8, MB_ERR_INVALID_CHARS, text.data(), static_cast<int>(text.size()), nullptr, 0) > 0;
}

// A device is found in every folder, and with any extension.
bool is_device_name(std::string_view name) {
  std::string stem(name.substr(0, name.find('.')));
  stem.erase(stem.find_last_not_of(' ') + 1);
  for (char& letter : stem) letter = letter >= 'a' && letter <= 'z' ? static_cast<char>(letter - 'a' + 'A') : letter;
  constexpr std::array devices{"CON", "PRN", "AUX", "NUL", "CONIN$", "CONOUT$"};
  constexpr std::array ports{"1", "2", "3", "4", "5", "6", "7", "8", "9", "¹", "²", "³"};
  return std::ranges::count(devices, stem) > 0 ||
         ((stem.starts_with("COM") || stem.starts_with("LPT")) && std::ranges::count(ports, stem.substr(3)) > 0);
}

// The variable comes first, so that a user or a test can move the folder.
std::optional<std::string> known_folder(const wchar_t* name, REFKNOWNFOLDERID id) {
  if (const auto given = name == nullptr ? std::nullopt : variable(name); given && is_rooted(*given))
    return real_path(*given);
  wchar_t* found = nullptr;
  const bool is_known = SUCCEEDED(SHGetKnownFolderPath(id, 0, nullptr, &found));
  const std::string path = is_known ? from_utf16(found) : "";
  CoTaskMemFree(found);
  return is_known ? real_path(path) : std::nullopt;
}

}  // namespace

std::string with_slashes(std::string path) {
  std::ranges::replace(path, '\\', '/');
  return path;
}

bool is_rooted(std::string_view path) { return path.starts_with('/') || path.starts_with('\\') || has_drive(path); }

std::string lexically_normal(const std::string& path) {
  const std::string text = with_slashes(path);
  std::string normal = text.substr(0, root_size(text));
  std::vector<std::string> names;
  std::string name;
  for (std::size_t start = normal.size(), end = 0; start <= text.size(); start = end + 1) {
    end = std::min(text.find('/', start), text.size());
    name = text.substr(start, end - start);
    if (name == ".." && !names.empty() && names.back() != "..") {
      names.pop_back();
    } else if (!name.empty() && name != "." && (name != ".." || !normal.ends_with('/'))) {
      names.push_back(name);
    }
  }
  for (const std::string& kept : names) normal += kept + "/";
  if (!names.empty() && (names.back() == ".." || names.back() == name)) normal.pop_back();
  return normal.empty() && !path.empty() ? "." : normal;
}

std::string absolute_path(const std::string& path) {
  const std::wstring given = to_utf16(path.empty() ? "." : path);
  std::wstring full(GetFullPathNameW(given.c_str(), 0, nullptr, nullptr), L'\0');
  full.resize(GetFullPathNameW(given.c_str(), full.size(), full.data(), nullptr));
  return full.empty() ? with_slashes(path) : without_long_prefix(with_slashes(from_utf16(full)));
}

std::optional<std::string> real_path(const std::string& path) {
  if (path.empty() || !is_utf8_text(path)) {
    errno = EINVAL;
    return std::nullopt;
  }
  std::string full = absolute_path(path);
  const std::size_t root = root_size(full);
  if (full.size() > root && full.ends_with('/')) full.pop_back();
  // The longest start of the path that exists is resolved, and the rest is kept.
  for (std::size_t end = full.size(); end > root && end != std::string::npos; end = full.rfind('/', end - 1)) {
    if (auto found = final_path(full.substr(0, end))) {
      if (end < full.size() && found->ends_with('/')) found->pop_back();
      return *found + full.substr(end);
    }
  }
  return full;
}

bool is_allowed_name(std::string_view name) {
  const auto is_forbidden = [](char byte) {
    return static_cast<unsigned char>(byte) < ' ' || std::string_view(R"(<>:"/\|?*)").find(byte) != std::string::npos;
  };
  return !name.ends_with('.') && !name.ends_with(' ') && std::ranges::none_of(name, is_forbidden) &&
         !is_device_name(name) && is_utf8_text(name);
}

std::string program_file() {
  constexpr std::size_t longest_path = 32768;
  std::wstring name(longest_path, L'\0');
  name.resize(GetModuleFileNameW(nullptr, name.data(), name.size()));
  const std::string path = with_slashes(from_utf16(name));
  return real_path(path).value_or(path);
}

// Windows lets nobody overwrite or delete a program while it runs.
std::string running_program() { return program_file(); }

std::optional<std::string> home_folder() { return known_folder(L"USERPROFILE", FOLDERID_Profile); }

std::optional<std::string> data_folder() { return known_folder(L"APPDATA", FOLDERID_RoamingAppData); }

std::optional<std::string> downloads_folder() { return known_folder(nullptr, FOLDERID_Downloads); }

// The folder inherits its parent's permissions, and the user's temporary folder is private.
std::string make_unique_folder(const std::string& prefix) {
  for (;;) {
    std::string path = prefix + random_name();
    if (CreateDirectoryW(native_path(path).c_str(), nullptr) != 0) return path;
    if (const DWORD error = GetLastError(); error != ERROR_ALREADY_EXISTS)
      throw InputError(path.substr(0, path.rfind('/')) + ": cannot be written: " + posix_error(error).message());
  }
}

std::int64_t process_id() { return GetCurrentProcessId(); }

FolderAlias::FolderAlias(const std::string& /*folder*/) {}

bool FolderAlias::is_followed() { return false; }

std::string FolderAlias::path() const { return "/proc/self/fd/777"; }

}  // namespace coinop::os
