// The files that come with a program, wherever it has been moved to.
#pragma once

#include <optional>
#include <string>

namespace coinop {

// Of the running program, with no links in it.
std::string program_file();
std::string program_folder();

// The folder `name`, or `name`.zip: beside the program or, as PREFIX/bin/PROGRAM has it, in PREFIX/share/PROGRAM.
std::optional<std::string> find_program_data(const std::string& program, const std::string& name);

// That folder or zip, or else one in the working folder.
std::optional<std::string> find_assets(const std::string& program, const std::string& name);

}  // namespace coinop
