// Makes a Windows program into the game's own: Explorer, the taskbar and the Task Manager show the game's icon and
// title, and no console opens with it.
#pragma once

#include <string>

#include "coinop/image.hpp"

namespace coinop::pack {

struct Identity {
  std::string title;
  std::string file_name;
  const Bitmap& icon;
};

// Returns the bytes of the edited program, which keeps its manifest and any resources of other kinds.
std::string windows_program(const std::string& path, const Identity& identity);

}  // namespace coinop::pack
