// The standard streams of a game that a player has started, who may have given it none: on Windows a packed game has no
// console, and a launcher on any system may close the streams or stop reading them.
#pragma once

namespace coinop::os {

// Makes printing harmless. On Windows, the output goes to the console that the program was started from, if there is
// one. A stream that is still missing goes to the null device, and a pipe with no reader does not kill the process.
// Returns whether standard error leads anywhere. Later calls do nothing, and give the same answer.
bool open_console();

}  // namespace coinop::os
