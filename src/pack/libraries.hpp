// Finds the shared libraries that must be shipped with a Linux executable, and makes it load the shipped copies. The
// ELF files are read and edited by ldd and patchelf.
#pragma once

#include <map>
#include <string>

namespace coinop::pack {

// Maps a soname, such as "libzip.so.4", to the path of its real file.
using Libraries = std::map<std::string, std::string>;

// Whether this file is an ELF executable.
bool is_program(const std::string& path);

// Returns the direct and indirect dependencies that not every desktop has. Throws for a program that is
// not built on Coinop.
Libraries libraries_of(const std::string& program);

// Makes a copy of the program look for its libraries in `lib` beside it, before the system's.
void set_rpath_to_lib(const std::string& program);
// A library with an rpath of its own would not use the program's.
void remove_rpath(const std::string& library);

}  // namespace coinop::pack
