// Finds the files that come with a program. They are looked for relative to its executable, so that a build folder, an
// installation and a packed game can each be moved as a whole.
#pragma once

#include <optional>
#include <string>

namespace coinop {

// The folder of the running executable, with every symbolic link resolved.
std::string program_folder();

// Finds the folder `name` or the file `name`.zip beside the program or, for PREFIX/bin/PROGRAM, in
// PREFIX/share/PROGRAM.
std::optional<std::string> find_program_data(const std::string& program, const std::string& name);

// Does the same, and then looks in the working folder.
std::optional<std::string> find_assets(const std::string& program, const std::string& name);

}  // namespace coinop
