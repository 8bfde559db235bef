// SDL's audio subsystem, and what the output device and the microphone both need of it.
//
// On Linux, ALSA prints many lines for each device that it fails to open, where Coinop prints one warning of its own.
// So this replaces ALSA's error handler, which is the only change that the audio code makes to the whole process. It is
// left alone if the user has picked a driver with SDL_AUDIODRIVER, and so may want to see why that fails.
#pragma once

#include <SDL_audio.h>

#include <memory>
#include <string>
#include <vector>

#include "platform/sdl.hpp"

namespace coinop {

// Keeps the subsystem running, and at most one device open. Any thread may make one.
class SdlAudio : NonCopyable {
 public:
  struct DefaultDevice {
    std::string name;
    SDL_AudioSpec spec{};
  };

  SdlAudio();
  // Waits for the device's callback to return.
  ~SdlAudio();

  // The parts that the system does not tell are empty or zero.
  DefaultDevice default_device(bool is_capture) const;
  // Returns nothing if the system has no sound at all.
  std::vector<std::string> capture_names() const;
  // Opens a device, which is paused until start(), and updates `spec`. A null name means the default. SDL converts
  // whatever `allowed_changes` does not let it change.
  bool open(const char* name, bool is_capture, SDL_AudioSpec& spec, int allowed_changes);
  void start() const { SDL_PauseAudioDevice(device_, 0); }
  bool is_connected() const { return SDL_GetAudioDeviceStatus(device_) != SDL_AUDIO_STOPPED; }

 private:
  std::unique_ptr<SdlSubsystem> subsystem_;  // null if no driver works
  SDL_AudioDeviceID device_ = 0;
};

}  // namespace coinop
