#include "graphics/bitmap_export.hpp"

#include <SDL_image.h>
#include <fmt/format.h>

#include <memory>

#include "coinop/error.hpp"

namespace coinop {
namespace {

// `room` must be enough for the whole file. SDL's BMP writer seeks back, so it cannot write to a growing string.
std::string exported_bytes(Raster& raster, std::size_t room, int (*save)(SDL_Surface*, SDL_RWops*)) {
  const auto [width, height] = raster.size;
  const std::unique_ptr<SDL_Surface, void (*)(SDL_Surface*)> surface(
      SDL_CreateRGBSurfaceWithFormatFrom(raster.pixels.data(), width, height, 32, width * 4, SDL_PIXELFORMAT_RGBA32),
      SDL_FreeSurface);
  std::string bytes(room, '\0');
  const std::unique_ptr<SDL_RWops, int (*)(SDL_RWops*)> sink(SDL_RWFromMem(bytes.data(), static_cast<int>(room)),
                                                             SDL_RWclose);
  if (!surface || !sink || save(surface.get(), sink.get()) != 0)
    throw Error(fmt::format("cannot encode the picture: {}", SDL_GetError()));
  bytes.resize(static_cast<std::size_t>(SDL_RWtell(sink.get())));
  return bytes;
}

}  // namespace

std::string jpeg_bytes(Raster raster) {
  constexpr int quality = 90;
  constexpr int longest_side = 65500;
  const auto [width, height] = raster.size;
  if (width > longest_side || height > longest_side)
    throw Error(fmt::format("a JPEG has at most {} pixels a side", longest_side));
  // This is libjpeg-turbo's bound on the size of a file whose colour is subsampled, as it is by default.
  const std::size_t room = (static_cast<std::size_t>(width) + 15) * (static_cast<std::size_t>(height) + 15) * 3 + 2048;
  return exported_bytes(
      raster, room, [](SDL_Surface* surface, SDL_RWops* sink) { return IMG_SaveJPG_RW(surface, sink, 0, quality); });
}

std::string bmp_bytes(Raster raster) {
  constexpr std::size_t room_for_headers = 256;
  return exported_bytes(raster, raster.pixels.size() * 4 + room_for_headers,
                        [](SDL_Surface* surface, SDL_RWops* sink) { return SDL_SaveBMP_RW(surface, sink, 0); });
}

}  // namespace coinop
