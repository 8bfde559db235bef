// The files that options such as --record write. A slip on the command line must not cost the user a file.
#pragma once

#include <cstdint>
#include <string>

namespace coinop {

enum class OutputKind : std::uint8_t { recording, screenshot, video, junit };

// Throws an InputError unless the path can be written, and is new, empty, or a file of the same kind by its content.
void require_output(const std::string& path, OutputKind kind);

// A recording cannot be made again, so one at this path moves to the first free name of NAME.1.rec, NAME.2.rec and so
// on, with a note.
void keep_earlier_recording(const std::string& path);

}  // namespace coinop
