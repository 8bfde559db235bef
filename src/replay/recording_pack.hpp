// The older lines of a long recording, compressed. docs/replays.md has the format.
#pragma once

#include <string>
#include <string_view>

namespace coinop {

// Of whole lines, each with its end.
std::string pack_lines(std::string_view lines);

// A recording's text, with the lines of each pack in its place. Throws an InputError that names the file.
std::string unpack_recording(std::string_view bytes, const std::string& file);

}  // namespace coinop
