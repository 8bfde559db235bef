#include "platform/sdl.hpp"

#include <SDL.h>

#include <cstdarg>

#include "coinop/error.hpp"

namespace coinop {
namespace {

// Wayland and Mesa complain of each driver that SDL tries in vain, where Coinop has one message of its own.
void quiet_video_libraries() {
  SDL_setenv("EGL_LOG_LEVEL", "fatal", 0);
  // SDL loads Wayland as it runs, if it is there at all.
  static void* const wayland = SDL_LoadObject("libwayland-client.so.0");
  if (wayland == nullptr) return;
  using Handler = void (*)(const char*, va_list);
  const auto set_handler = reinterpret_cast<void (*)(Handler)>(SDL_LoadFunction(wayland, "wl_log_set_handler_client"));
  set_handler([](const char*, va_list) {});
}

}  // namespace

SdlSubsystem::SdlSubsystem(std::uint32_t flag) : flag_(flag) {
  // SDL's handlers would give no way to stop a game that hangs. StopSignals takes their place.
  SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
  if ((flag & SDL_INIT_VIDEO) != 0) quiet_video_libraries();
  if (SDL_InitSubSystem(flag) != 0) throw Error(SDL_GetError());
}

SdlSubsystem::~SdlSubsystem() { SDL_QuitSubSystem(flag_); }

}  // namespace coinop
