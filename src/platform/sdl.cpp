#include "platform/sdl.hpp"

#include <SDL.h>

#include "coinop/error.hpp"
#include "core/log.hpp"

namespace coinop {

SdlSubsystem::SdlSubsystem(std::uint32_t flag) : flag_(flag) {
  // Ctrl-C then stops even a game that hangs. Saves and recordings are safe at any moment.
  SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
  const QuietLibraries quiet;  // each driver that SDL tries in vain complains
  if (SDL_InitSubSystem(flag) != 0) throw Error(SDL_GetError());
}

SdlSubsystem::~SdlSubsystem() { SDL_QuitSubSystem(flag_); }

}  // namespace coinop
