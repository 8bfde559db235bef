#include <SDL_rwops.h>
#include <SDL_surface.h>

#include "coinop/error.hpp"
#include "core/unique_c_ptr.hpp"
#include "image/codecs/codecs.hpp"

namespace coinop {

Raster decode_bmp(std::string_view bytes) {
  using Surface = UniqueCPtr<SDL_Surface, SDL_FreeSurface>;
  Surface surface(SDL_LoadBMP_RW(SDL_RWFromConstMem(bytes.data(), static_cast<int>(bytes.size())), 1));
  // SDL's shortcut from this format to RGBA32 turns full green into 254. Its way to RGB24 is exact.
  if (surface && surface->format->format == SDL_PIXELFORMAT_RGB565)
    surface.reset(SDL_ConvertSurfaceFormat(surface.get(), SDL_PIXELFORMAT_RGB24, 0));
  if (surface) surface.reset(SDL_ConvertSurfaceFormat(surface.get(), SDL_PIXELFORMAT_RGBA32, 0));
  if (!surface) throw InputError(SDL_GetError());
  Raster raster{{surface->w, surface->h}, std::vector<Color>(static_cast<std::size_t>(surface->w) * surface->h)};
  SDL_ConvertPixels(surface->w, surface->h, SDL_PIXELFORMAT_RGBA32, surface->pixels, surface->pitch,
                    SDL_PIXELFORMAT_RGBA32, raster.pixels.data(), surface->w * 4);
  return raster;
}

}  // namespace coinop
