"""Makes all of Platformer's assets."""

import platformer_sprites as sprites
from fonts import pixel_font
from pixels import assets_of, sheet
from platformer_backdrops import backdrops
from platformer_logo import logo
from platformer_maps import save_levels
from platformer_music import save_music
from platformer_owl import owl
from platformer_paint import save
from platformer_sound import save_sound
from platformer_tiles import Tileset

if __name__ == "__main__":
    assets = assets_of("platformer")
    save(sheet(sprites.fox(), 10), assets / "fox.png")
    save(sprites.things(), assets / "things.png")
    save(sheet(sprites.flag() + sprites.door()), assets / "tall.png")
    save(sheet(owl(), 5), assets / "owl.png")
    save(sprites.snowball(), assets / "snowball.png")
    save(logo(sprites.fox()[5]), assets / "logo.png", 2)
    for theme, picture in backdrops().items():
        save(picture, assets / f"{theme}.png")
    tileset = Tileset()
    tileset.save(assets / "levels")
    save_levels(tileset, assets / "levels")
    pixel_font(assets / "pixel.ttf", "Coinop Pixel")
    save_sound(assets)
    save_music(assets)
