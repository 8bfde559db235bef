// Silences OpenAL and ALSA, which print many lines for each device that they fail to open, where Coinop prints one
// warning of its own. This is the only place where the audio code changes the whole process.
//
// OpenAL Soft 1.19 has no call for this, only the environment variable ALSOFT_LOGLEVEL, which child processes then
// inherit. ALSA's error handler is global too. The assumption is that OpenAL, which reads the variable only once, has
// not been used yet. OpenAL offers no way to check that, and if it is false the only effect is extra lines on standard
// error.
#pragma once

namespace coinop {

// Call this before each first use of OpenAL. It does nothing if the user has set ALSOFT_LOGLEVEL.
void silence_library_logging();

}  // namespace coinop
