// `coinop new`, which writes a small game with tests from one of the folders in templates/. The build embeds those
// files in the program.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

namespace coinop::cli {

enum class Language : std::uint8_t { cpp, lua };

// Writes a game into a new or empty folder, whose name becomes the game's. Returns what to tell the user.
std::string new_game(const std::string& folder, Language language);

struct TemplateFile {
  std::string_view path;  // within templates/
  std::string_view bytes;
};

// The build generates this function from templates.cpp.in.
std::span<const TemplateFile> template_files();

}  // namespace coinop::cli
