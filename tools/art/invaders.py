"""Invaders' pictures and fonts."""

from pathlib import Path

import numpy as np
from PIL import Image, ImageChops

from fonts import Glyph, pixel_font, pixel_outlines, write_font
from invaders_cabinet import backdrop, bezel, iris
from invaders_sprites import MOTH, SNAPPER, WATCHER, frames, save_sprites
from pixel_letters import PIXELS
from pixels import assets_of


def flare(side: int = 64) -> Image.Image:
    across = np.linspace(-1, 1, side)
    alpha = (1 - np.hypot(*np.meshgrid(across, across)).clip(0, 1)) ** 2.5
    return Image.fromarray(np.dstack([np.full((side, side), 255), np.round(alpha * 255)]).astype(np.uint8))


def logo(artwork: Image.Image) -> Image.Image:
    """The top middle of the screen: the marquee, and one of each creature below it."""
    picture = Image.new("RGBA", (360, 136))
    picture.paste(artwork.crop((220, 4, 580, 50)), (0, 4))
    for middle, creature, colour in ((70, MOTH, "#5FE4FF"), (180, WATCHER, "#FF80FF"), (290, SNAPPER, "#FFE860")):
        grey = Image.fromarray(np.asarray(frames(creature)[0]).repeat(6, axis=0).repeat(6, axis=1))
        tinted = ImageChops.multiply(grey, Image.new("RGBA", grey.size, colour))
        picture.paste(tinted, (middle - tinted.width // 2, 84))
    return picture


def raster_font(path: Path) -> None:
    """Heavy letters with a dark line between their rows, as on a tube."""

    def glyph(letter: str) -> Glyph:
        runs, advance = pixel_outlines(letter, bold=False, monospaced=False)
        nudges = ((0, 14), (0, 0), (50, 0), (50, 14))
        return [[(x + right, y + up) for (x, y), (right, up) in zip(run, nudges)] for run in runs], advance + 20

    write_font(path, "Coinop Raster", {letter: glyph(letter) for letter in sorted(PIXELS)}, 400, (900, -300))


if __name__ == "__main__":
    assets = assets_of("invaders")
    save_sprites(assets)
    artwork = bezel()
    pictures = {"bezel": artwork, "logo": logo(artwork), "iris": iris(), "backdrop": backdrop(), "flare": flare()}
    for name, picture in pictures.items():
        picture.save(assets / f"{name}.png", optimize=True)
    pixel_font(assets / "pixel.ttf", "Coinop Pixel")
    raster_font(assets / "raster.ttf")
