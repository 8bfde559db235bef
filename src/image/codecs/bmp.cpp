// BMP files go through SDL, because stb_image refuses those that are run-length encoded.
#include <SDL_rwops.h>
#include <SDL_surface.h>

#include <algorithm>
#include <cstdlib>
#include <limits>

#include "core/bytes.hpp"
#include "core/unique_c_ptr.hpp"
#include "image/codecs/codecs.hpp"

namespace coinop {
namespace {

// SDL has no call that reads only the header.
Size bmp_size(std::string_view bytes) {
  const bool is_os2 = number_at(bytes, {17, 16, 15, 14}) == 12;
  if (is_os2) return {number_at(bytes, {19, 18}), number_at(bytes, {21, 20})};
  // The height is negative when the top row comes first.
  const int height = std::max(number_at(bytes, {25, 24, 23, 22}), -std::numeric_limits<int>::max());
  return {number_at(bytes, {21, 20, 19, 18}), std::abs(height)};
}

}  // namespace

Raster decode_bmp(std::string_view bytes, SizeCheck check) {
  check(bmp_size(bytes), TexelFormat::rgba8);
  using Surface = UniqueCPtr<SDL_Surface, SDL_FreeSurface>;
  Surface surface(SDL_LoadBMP_RW(SDL_RWFromConstMem(bytes.data(), static_cast<int>(bytes.size())), 1));
  // SDL's fast path from RGB565 to RGBA32 turns full green into 254, but its conversion to RGB24 is exact.
  if (surface && surface->format->format == SDL_PIXELFORMAT_RGB565)
    surface.reset(SDL_ConvertSurfaceFormat(surface.get(), SDL_PIXELFORMAT_RGB24, 0));
  if (surface) surface.reset(SDL_ConvertSurfaceFormat(surface.get(), SDL_PIXELFORMAT_RGBA32, 0));
  if (!surface) throw DecodeError(SDL_GetError());
  Raster raster({surface->w, surface->h});
  SDL_ConvertPixels(surface->w, surface->h, SDL_PIXELFORMAT_RGBA32, surface->pixels, surface->pitch,
                    SDL_PIXELFORMAT_RGBA32, raster.texels.data(), surface->w * 4);
  return raster;
}

}  // namespace coinop
