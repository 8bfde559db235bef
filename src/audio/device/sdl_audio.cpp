#include "audio/device/sdl_audio.hpp"

#include <SDL.h>

#include <mutex>

#include "coinop/error.hpp"

namespace coinop {
namespace {

// SDL does not guard its count of a subsystem's users, or its list of devices.
std::mutex sdl_audio_mutex;

void ignore_alsa_error(const char* /*file*/, int /*line*/, const char* /*function*/, int /*error*/,
                       const char* /*format*/, ...) {}

void quiet_alsa() {
  if (SDL_getenv("SDL_AUDIODRIVER") != nullptr) return;
  // ALSA may not be installed, so it is loaded at run time, as SDL does. It stays loaded, or it would lose the handler.
  static void* const alsa = SDL_LoadObject("libasound.so.2");
  void* const set_handler = alsa == nullptr ? nullptr : SDL_LoadFunction(alsa, "snd_lib_error_set_handler");
  if (set_handler != nullptr) reinterpret_cast<int (*)(decltype(&ignore_alsa_error))>(set_handler)(ignore_alsa_error);
}

std::unique_ptr<SdlSubsystem> start_audio_subsystem() {
  const std::scoped_lock lock(sdl_audio_mutex);
  quiet_alsa();
  try {
    return std::make_unique<SdlSubsystem>(SDL_INIT_AUDIO);
  } catch (const Error&) {
    return nullptr;
  }
}

}  // namespace

SdlAudio::SdlAudio() : subsystem_(start_audio_subsystem()) {}

SdlAudio::~SdlAudio() {
  const std::scoped_lock lock(sdl_audio_mutex);
  if (device_ != 0) SDL_CloseAudioDevice(device_);
  subsystem_.reset();
}

SdlAudio::DefaultDevice SdlAudio::default_device([[maybe_unused]] bool is_capture) const {
  DefaultDevice device;
#if SDL_VERSION_ATLEAST(2, 24, 0)
  const std::scoped_lock lock(sdl_audio_mutex);
  char* name = nullptr;
  if (!subsystem_ || SDL_GetDefaultAudioInfo(&name, &device.spec, is_capture ? 1 : 0) != 0) return {};
  if (name != nullptr) device.name = name;
  SDL_free(name);
#endif
  return device;
}

std::vector<std::string> SdlAudio::capture_names() const {
  const std::scoped_lock lock(sdl_audio_mutex);
  std::vector<std::string> names;
  const int count = subsystem_ ? SDL_GetNumAudioDevices(1) : 0;
  for (int index = 0; index < count; ++index) {
    if (const char* name = SDL_GetAudioDeviceName(index, 1)) names.emplace_back(name);
  }
  return names;
}

bool SdlAudio::open(const char* name, bool is_capture, SDL_AudioSpec& spec, int allowed_changes) {
  const std::scoped_lock lock(sdl_audio_mutex);
  const SDL_AudioSpec wanted = spec;
  if (subsystem_) device_ = SDL_OpenAudioDevice(name, is_capture ? 1 : 0, &wanted, &spec, allowed_changes);
  return device_ != 0;
}

}  // namespace coinop
