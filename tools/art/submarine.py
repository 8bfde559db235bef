"""Submarine's pictures, font and music."""

from fonts import pixel_font
from pixels import assets_of
from submarine_angler import boss
from submarine_bosses import bosses
from submarine_cast import cast
from submarine_creatures import creatures
from submarine_depths import depths
from submarine_music import save_music
from submarine_scenery import scenery

if __name__ == "__main__":
    assets = assets_of("submarine")
    for name, picture in (cast() | creatures() | boss() | bosses() | scenery() | depths()).items():
        picture.save(assets / f"{name}.png", optimize=True)
    pixel_font(assets / "sonar.ttf", "Coinop Sonar", bold=True)
    save_music(assets)
