#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

namespace coinop::cli {

enum class Language : std::uint8_t { cpp, lua };

// Writes a game into a new or empty folder, which also names it. Gives what to tell the user.
std::string new_game(const std::string& folder, Language language);

struct TemplateFile {
  std::string_view path;  // within templates/
  std::string_view bytes;
};

// The build makes this.
std::span<const TemplateFile> template_files();

}  // namespace coinop::cli
