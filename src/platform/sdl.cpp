#include "platform/sdl.hpp"

#include <SDL.h>

#include "coinop/error.hpp"
#include "core/log.hpp"

namespace coinop {

SdlSubsystem::SdlSubsystem(std::uint32_t flag) : flag_(flag) {
  // SDL's handlers would give no way to stop a game that hangs. StopSignals takes their place.
  SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
  const QuietLibraries quiet;  // each driver that SDL tries in vain complains
  if (SDL_InitSubSystem(flag) != 0) throw Error(SDL_GetError());
}

SdlSubsystem::~SdlSubsystem() { SDL_QuitSubSystem(flag_); }

}  // namespace coinop
