// Protects the user's files from options such as --record and --screenshot. A typing mistake on the command line must
// not overwrite a file of another kind.
#pragma once

#include <cstdint>
#include <string>

namespace coinop {

enum class OutputKind : std::uint8_t { recording, shrunk_recording, screenshot, video, junit, profile };

// Throws an InputError unless the path is writable, and is new, empty, or by its content a file of the same kind.
void require_output(const std::string& path, OutputKind kind);

// A recording cannot be made again, so an existing one at this path is renamed to the first free name among NAME.1.rec,
// NAME.2.rec and so on. The user is told.
void keep_earlier_recording(const std::string& path);

}  // namespace coinop
