// Finds a LÖVE game's title, icon and save folder. They are set by conf.lua, which is code and so has to be run, but
// packing a game must let it do nothing to the machine. It gets a Lua state with no access to the system, and limits on
// time and memory.
#pragma once

#include <string>

#include "pack/contents.hpp"

namespace coinop::pack {

// A field is empty unless the game sets it.
struct LoveConf {
  std::string title;
  std::string icon;
  std::string identity;
  std::string error;  // why conf.lua did not run to its end; the other fields hold what it had set by then
};

LoveConf read_love_conf(const Contents& game);

}  // namespace coinop::pack
