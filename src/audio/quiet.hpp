#pragma once

namespace coinop {

// OpenAL and ALSA print many lines for each device that they try in vain, where Coinop has one warning of its own.
// Call this before OpenAL is first used. Setting ALSOFT_LOGLEVEL brings their messages back.
void quiet_sound_libraries();

}  // namespace coinop
