#include "invaders/masks.hpp"

#include "invaders/bombs.hpp"
#include "invaders/gunner.hpp"
#include "invaders/saucer.hpp"

namespace invaders {
namespace {

std::vector<coinop::PixelMask> masks_in_row(const coinop::Bitmap& sheet, coinop::Size cell) {
  const coinop::PixelMask whole(sheet);
  std::vector<coinop::PixelMask> masks;
  for (int x = 0; x < sheet.size().width; x += cell.width)
    masks.push_back(whole.part(Rect::at({static_cast<float>(x), 0}, cell.vec())));
  return masks;
}

}  // namespace

Masks::Masks(coinop::Assets& assets)
    : creatures(masks_in_row(assets.bitmap("creatures.png"), Invader::size)),
      bombs(masks_in_row(assets.bitmap("bombs.png"), Bomb::size)),
      gunner(masks_in_row(assets.bitmap("gunner.png"), Gunner::size).front()),
      saucer(masks_in_row(assets.bitmap("saucer.png"), Saucer::size).front()),
      shield(assets.bitmap("shield.png")),
      shot_burst(assets.bitmap("shot_burst.png")),
      bomb_burst(assets.bitmap("bomb_burst.png")) {}

}  // namespace invaders
