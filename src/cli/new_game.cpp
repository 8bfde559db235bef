#include "cli/new_game.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <filesystem>

#include "coinop/error.hpp"
#include "coinop/text.hpp"
#include "core/strings.hpp"
#include "files/disk.hpp"
#include "files/program_data.hpp"

namespace coinop::cli {
namespace {

using std::filesystem::path;

constexpr std::size_t max_name_bytes = 100;

// CMake's own targets, and what else a build folder holds beside the program.
constexpr auto taken_in_a_build = std::to_array<std::string_view>(
    {"all",        "all_build",     "assets",    "build.ninja", "clean",    "cmakecache.txt", "cmakefiles",
     "depend",     "edit_cache",    "help",      "install",     "makefile", "package",        "package_source",
     "preinstall", "rebuild_cache", "run_tests", "test",        "testing",  "zero_check"});

bool is_plain(char letter) {
  return (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z') || (letter >= '0' && letter <= '9') ||
         std::string_view("_-+.").find(letter) != std::string_view::npos;
}

// What passes needs no escape in a string of Lua, C++ or CMake, and can name a folder of saves on any system.
void check_name(const std::string& name, Language language) {
  const auto refuse = [&name](std::string_view cause) {
    throw InputError(fmt::format("{} cannot name a game: {}", quote(name), cause));
  };
  if (name.empty() || name.size() > max_name_bytes) refuse(fmt::format("a name has 1 to {} bytes", max_name_bytes));
  if (!is_utf8(name)) refuse("it is not UTF-8");
  if (name.find_first_of(" .-") == 0) refuse("it starts with a space, a dot or a dash");
  for (const char letter : name) {
    const auto code = static_cast<unsigned char>(letter);
    if (code < ' ' || code == 127) refuse("it holds a control character");
    if (std::string_view(R"(\:*?"<>|)").find(letter) != std::string_view::npos)
      refuse(fmt::format("some systems allow no {} in a file's name", letter));
    if (language == Language::cpp && code < 128 && letter != ' ' && !is_plain(letter))
      refuse(fmt::format("build tools trip over {}; use letters, digits, spaces, _, -, + and dots", letter));
  }
  if (language == Language::cpp && std::ranges::count(taken_in_a_build, lowercase(name)) > 0)
    refuse("a CMake build uses that name for something else");
}

// In one pass, so that a name may itself be like a placeholder.
std::string filled(std::string_view text, const std::string& name) {
  std::string target = name;
  std::ranges::replace_if(target, [](char letter) { return !is_plain(letter); }, '_');
  const auto take = [&text](std::string_view placeholder) {
    const bool is_next = text.starts_with(placeholder);
    if (is_next) text.remove_prefix(placeholder.size());
    return is_next;
  };
  std::string result;
  while (!text.empty()) {
    if (take("NEW_GAME")) {
      result += name;
    } else if (take("NEW_TARGET")) {
      result += target;
    } else {
      result += text.front();
      text.remove_prefix(1);
    }
  }
  return result;
}

void require_room(const path& folder) {
  std::error_code error;
  if (!exists(symlink_status(folder, error))) return;
  if (!is_directory(folder, error) || !std::filesystem::is_empty(folder, error))
    throw InputError(fmt::format("{}: it exists already, and coinop new overwrites nothing", folder.string()));
}

void write_new(const path& file, std::string_view bytes) {
  std::error_code error;
  create_directories(file.parent_path(), error);
  if (error) throw InputError(fmt::format("{}: {}", file.parent_path().string(), error.message()));
  write_atomically(file, bytes);
}

// Where find_package finds this Coinop: a checkout's build folder, or the prefix above bin.
std::string own_prefix() {
  const path folder = program_folder();
  return exists(folder / "CoinopConfig.cmake") ? folder : (folder / "..").lexically_normal();
}

std::string shell_word(const std::string& text) {
  if (std::ranges::all_of(text, [](char letter) { return is_plain(letter) || letter == '/'; })) return text;
  std::string word = "'";
  for (const char letter : text) word += letter == '\'' ? std::string(R"('\'')") : std::string(1, letter);
  return word + "'";
}

std::string next_steps(const std::string& folder, const std::string& name, Language language) {
  // A bare name might be that of a built-in game.
  const std::string place = shell_word(folder.find('/') == std::string::npos && folder != "." ? "./" + folder : folder);
  if (language == Language::lua) return fmt::format("  coinop {0} --watch\n  coinop test {0}\n", place);
  return fmt::format("  cd {}\n  cmake -B build && cmake --build build\n  {}\n  ctest --test-dir build\n", place,
                     shell_word("build/" + name));
}

}  // namespace

std::string new_game(const std::string& folder, Language language) {
  const path whole = folder.empty() ? path() : (std::filesystem::absolute(folder) / "").lexically_normal();
  const std::string name = whole.parent_path().filename();
  check_name(name, language);
  require_room(whole.parent_path());

  const std::string_view prefix = language == Language::cpp ? "cpp/" : "lua/";
  for (const auto& [file, bytes] : template_files()) {
    if (file.starts_with(prefix))
      write_new(whole / file.substr(prefix.size()), file.ends_with(".png") ? std::string(bytes) : filled(bytes, name));
  }
  if (language == Language::cpp) write_new(whole / "coinop-path.txt", own_prefix() + "\n");
  return fmt::format("Made {}. To play it and to test it:\n{}", name, next_steps(folder, name, language));
}

}  // namespace coinop::cli
