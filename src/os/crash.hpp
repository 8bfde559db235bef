// What a process can still do once it has crashed. Its heap may be corrupt, its stack full and any lock held, so a
// crash handler must be async-signal-safe: it may call the functions here that say so, and little else.
#pragma once

#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>

namespace coinop::os {

struct Crash {
  std::string_view cause;      // as in "segmentation fault (SIGSEGV)"
  std::string_view backtrace;  // a line of "  MODULE+0xOFFSET" for each call that could be found, innermost first
};

using CrashHandler = void (*)(const Crash&);
// Calls `handler` if the process crashes, as with a segmentation fault, a stack overflow or an abort, and then lets the
// process die. Handlers run in the order in which they were set, and setting one again does nothing. There is room
// for four. Call this from the main thread: on Linux, only that thread gets a spare stack to report an overflow on.
void set_crash_handler(CrashHandler handler);

// Keeps a crash of this process from leaving a core dump or opening the system's own dialog.
void crash_quietly();

// A text in pieces, because joining them would need the heap.
using Pieces = std::initializer_list<std::string_view>;

// Writes a file and any folders that lead to it, after renaming an existing one to `earlier_path`. Returns whether it
// could. This is async-signal-safe.
bool write_crash_file(const char* path, const char* earlier_path, Pieces text);

// A crashed process cannot safely open a window, so it starts this program again as a messenger, and does not wait for
// it. A text of more than a few kilobytes is cut short. This is async-signal-safe.
void start_messenger(Pieces text);
// Returns the text if this process is such a messenger. It asks the system and not `argv`, because a game's `main`
// may pass on other arguments than it got, and the messenger would then start the game and crash in its turn.
std::optional<std::string> messenger_text();

// Names the operating system, its version and the processor's architecture, but neither the machine nor its user.
std::string system_description();

}  // namespace coinop::os
