// Finds what a game's code shows of the version of LÖVE that it was written for. find_version.cpp weighs the result.
#pragma once

#include <map>
#include <set>
#include <string>
#include <string_view>
#include <vector>

namespace coinop::love::old {

// A version is known by its minor number, up to 10 for 0.10. Then come 11 and 12.
inline constexpr int first_version = 6;
inline constexpr int modern_version = 11;
inline constexpr int next_version = 12;

// Something in the code that only a range of versions has.
struct Sign {
  std::string name{};    // of the function, if the sign is a call
  std::string reason{};  // such as "main.lua calls love.graphics.drawq"
  int oldest = first_version;
  int newest = modern_version;
  bool breaks_11 = false;  // otherwise it may be a harmless leftover, and only tells the old versions apart
};

// How many literal colours fit each range.
struct Colours {
  int units = 0;         // given to love.graphics, from 0 to 1
  int likely_units = 0;  // anywhere else
  int shader_units = 0;  // in a file that makes shaders, which use that range in every version
  int byte_tables = 0;   // tables that are named as colours, and that LÖVE 11 would visibly clamp
  int bytes = 0;         // given to love.graphics, with a component above 1
  int wrong_on_11 = 0;   // those bytes that LÖVE 11 would visibly clamp
  std::string first_wrong_file{};
};

// What the code shows of the functions that only LÖVE 12 has.
struct TwelveSigns {
  std::map<std::string, std::string, std::less<>> calls{};  // each function that is called, and a reason that says so
  std::set<std::string, std::less<>> other_uses{};          // such names elsewhere, as where a game supplies one itself
  bool may_be_guarded = false;                              // the game can tell which version it runs on
};

struct Evidence {
  // Adds what one file shows, and returns its short strings, which may name other files.
  std::vector<std::string_view> read(const std::string& path, std::string_view code);

  std::vector<Sign> signs{};
  Colours colours{};
  TwelveSigns twelve{};
  bool sets_screen = false;                                   // conf.lua fills in t.screen, and so fails after 0.8
  bool needs_11 = false;                                      // the game uses something that came with 11
  std::set<std::string, std::less<>> provided{};              // functions that the game defines, or tests for
  std::map<std::string, std::string, std::less<>> aliases{};  // such as "lg" for "graphics"
};

}  // namespace coinop::love::old
