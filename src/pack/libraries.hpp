// The shared libraries that must travel with a program.
#pragma once

#include <map>
#include <string>

namespace coinop::pack {

// From the name by which one is asked for, such as "libzip.so.4", to its real file.
using Libraries = std::map<std::string, std::string>;

// Whether this file is a compiled program.
bool is_program(const std::string& path);

// All that it needs, directly or not, short of what every desktop has. Throws unless it is built on Coinop.
Libraries libraries_of(const std::string& program);

// Makes a copy of the program look for its libraries in `lib` beside it, before the system's.
void point_at_own_libraries(const std::string& program);
// A library with a search path of its own would not use the program's.
void drop_search_path(const std::string& library);

}  // namespace coinop::pack
