// Compresses the older lines of a long recording into blocks called packs. Frame numbers and mouse positions never
// repeat, so zstd can do little with them as they are. They are delta-encoded first, and the mouse deltas go into a
// stream of their own. docs/replays.md describes the format.
#pragma once

#include <string>
#include <string_view>

namespace coinop {

// `lines` must be complete lines, each with its newline.
std::string pack_lines(std::string_view lines);

// Returns a recording's text with every pack expanded. Throws an InputError that names the file.
std::string unpack_recording(std::string_view bytes, const std::string& file);

}  // namespace coinop
