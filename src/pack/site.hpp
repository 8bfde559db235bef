// Writes a game as a site, which any static host can serve: the page, the program, and the game's files. Those go into
// one file, because itch.io limits the number of files, and because each would cost the player a request.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "pack/runnable.hpp"

namespace coinop::pack {

inline constexpr std::string_view page_name = "index.html";

// `folder` must not exist yet.
void write_site(const std::filesystem::path& folder, const Runnable& game);

// Returns the recordings that an author has put into a packed site, by their paths within it. Any other folder has
// none.
std::vector<std::string> recordings_in_site(const std::string& folder);
// Copies those to another folder.
void copy_recordings(const std::string& site, const std::filesystem::path& folder);

// Whether a game needs the decoder of tracker modules, which is a large part of a download.
bool has_tracker_module(const Contents& contents);
// Whether a C++ game needs the decoder of Opus, which every LÖVE game has.
bool has_opus(const Contents& contents);
// Whether a game needs text shaping, which is large too. See text/shaped_text.hpp.
bool has_font_that_needs_shaping(const Contents& contents);
// Returns the name of the smallest player that has what a LÖVE game needs.
std::string love_player_for_page(const Contents& contents);

}  // namespace coinop::pack
